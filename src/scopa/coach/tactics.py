"""What a move denies the next player and saves for later, next to a rival move."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from scopa.coach import reasons as why
from scopa.coach.gains import would_lift
from scopa.coach.outlook import Outlook, can_sweep, sweeping_value
from scopa.coach.worth import Edge, Worth
from scopa.rules.cards import ACE, KING, Card, Cards, Suit, total
from scopa.rules.categories import PRIMIERA_POINTS, SHORTEST_RUN
from scopa.rules.moves import Move, captures

# Chances closer than this would read as the same.
TELLING_GAP = Fraction(1, 20)
# A scopa also makes its victim lay a card on an empty table.
SCOPA_COST = 1.2
# Rough weights, in points, of what no count prices.
PARTNERS_CHANCE, LATE_MATCH, AN_OPTION = 0.3, 0.2, 0.07
# The next player may hold the card and still decline the bait.
TRAP_SPRUNG = 0.6
# A card kept for later must still be played, and may find nothing to take.
LATER = 0.5
# One fact may stand for up to this many times its own share of the next player's smaller haul.
SPEAKS_FOR = 3
# A card worth less than this for a point is nothing special there.
NEGLIGIBLE = 0.03
GOOD_PRIMIERA = PRIMIERA_POINTS[ACE]


def tactics_over(outlook: Outlook, rival: Outlook, worth: Worth) -> Iterator[Edge]:
    if _partner_may_sweep(outlook) and not _partner_may_sweep(rival):
        yield Edge("partner", PARTNERS_CHANCE, why.PartnerMaySweep())
    # A scopa needs no other support.
    if not outlook.board.is_over and not outlook.sweeps:
        yield from _safety(outlook, rival)
        yield from _denial(outlook, rival, worth)
        yield from _keeping(outlook, rival, worth)
        yield from _preparation(outlook, rival, worth)
        yield from _options(outlook, rival)
        yield from _trap(outlook, rival)


def _partner_may_sweep(outlook: Outlook) -> bool:
    board = outlook.board
    if board.rules.players < 4 or board.table or board.plays_left < 3:
        return False
    pairs = permutations((card.value for card in outlook.unseen), 2)
    return any(laid == board.rules.game.sum_taken(held) for laid, held in pairs)


def _safe_table(outlook: Outlook) -> why.Reason | None:
    """Why nobody can sweep what is left, if the reason lies in its total."""
    left, value = total(outlook.board.table), sweeping_value(outlook.board)
    if not left or outlook.board.plays_left < 2 or outlook.scopa_risk:
        return None
    return why.SweepersSeen(left, value) if ACE <= value <= KING else why.Unsweepable(left)


def _safety(outlook: Outlook, rival: Outlook) -> Iterator[Edge]:
    gap = rival.scopa_risk - outlook.scopa_risk
    if gap < TELLING_GAP:
        return
    weight = SCOPA_COST * gap
    if safe := _safe_table(outlook):
        yield Edge("safe table", weight, safe)
    risk = why.RivalRisksScopa(
        rival.move,
        total(rival.board.table),
        sweeping_value(rival.board),
        outs=rival.sweepers,
        own_outs=outlook.sweepers,
        chance=rival.scopa_risk,
        own_chance=outlook.scopa_risk,
    )
    yield Edge("scopa risk", weight, risk)


def _denial(outlook: Outlook, rival: Outlook, worth: Worth) -> Iterator[Edge]:
    """The next player's smaller haul, told by the fact that accounts for most of it."""
    saved = _haul(rival, worth) - _haul(outlook, worth)
    facts = [*_exposed(outlook, rival, worth), *_fed(outlook, rival, worth), *_offered(outlook, rival, worth)]
    if outlook.board.table and not outlook.replies and rival.replies:
        facts.append((saved, why.NoReply()))
    if facts:
        weight, reason = max(facts, key=lambda fact: fact[0])
        yield Edge("reply", max(weight, min(saved, SPEAKS_FOR * weight)), reason)


def _haul(outlook: Outlook, worth: Worth) -> float:
    """What the next player's best capture is worth on average."""
    hauls = [max(worth.of(taken | {card}) for taken in choices) for card, choices in outlook.replies.items()]
    hauls.sort(reverse=True)
    chances = [float(outlook.chance(outs)) for outs in range(len(hauls) + 1)]
    return sum(haul * (chances[rank + 1] - chances[rank]) for rank, haul in enumerate(hauls))


def _exposed(outlook: Outlook, rival: Outlook, worth: Worth) -> Iterator[tuple[float, why.Reason]]:
    played = outlook.move.card
    for card in rival.board.table:
        if _merit(card, worth) and card not in outlook.won:
            chance, own = rival.chance_to_lose(card), outlook.chance_to_lose(card)
            weight = worth.of([card]) * (chance - own)
            # Keeping one card back is no merit if a card just as good is put out in its place.
            if card == rival.move.card and not outlook.won:
                weight -= worth.of([played]) * outlook.chance_to_lose(played)
                if not _better_kept(card, outlook, worth):
                    continue
            if chance - own >= TELLING_GAP:
                yield weight, why.RivalExposes(rival.move, card, chance, own)


def _fed(outlook: Outlook, rival: Outlook, worth: Worth) -> Iterator[tuple[float, why.Reason]]:
    # Matching the card just laid down is told more plainly as the loss of that card.
    laid = rival.move.card.value if worth.game.takes_equal and not rival.won else None
    freed = defaultdict(list)
    for card in rival.replies:
        category = _merit(card, worth)
        if category and category != "coins" and card not in outlook.replies and card.value != laid:
            freed[card.value, category].append(card)
    for (_, category), cards in freed.items():
        yield worth.of(cards, category) * rival.chance(1), why.RivalFeeds(rival.move, tuple(cards), category)


def _offered(outlook: Outlook, rival: Outlook, worth: Worth) -> Iterator[tuple[float, why.Reason]]:
    def chance_of(after: Outlook, count: int) -> Fraction:
        return after.chance_of_capture(lambda taken: len(taken) >= count)

    each = worth.by_category(outlook.move.card)["cards"]
    # Taking the whole table is told as a scopa.
    for count in range(1, len(rival.board.table) + (not rival.scopa_risk)):
        chance, own = chance_of(rival, count), chance_of(outlook, count)
        if chance - own >= 2 * TELLING_GAP:
            yield each * (count + 1) * (chance - own), why.RivalOffersMore(rival.move, count, chance, own)


def _merit(card: Card, worth: Worth) -> str | None:
    """The open point, other than most cards, for which a player would prize this card."""
    parts = worth.by_category(card)
    prized = {
        **dict.fromkeys(worth.game.prizes.values(), True),
        **{key: card in run[:SHORTEST_RUN] for key, run in worth.game.runs.items()},
        "primiera": PRIMIERA_POINTS[card.value] >= GOOD_PRIMIERA,
        "coins": card.suit is Suit.COINS,
    }
    merits = [name for name, applies in prized.items() if applies and parts.get(name, 0) > NEGLIGIBLE]
    return max(merits, key=parts.__getitem__, default=None)


def _better_kept(card: Card, outlook: Outlook, worth: Worth) -> str | None:
    """The point for which `card` plainly counts for more than the card played, if there is one."""
    category, view, played = _merit(card, worth), outlook.view, outlook.move.card
    if category != "primiera":
        return category if category and not worth.of([played], category) else None
    pile = view.board.piles[view.side]
    higher = PRIMIERA_POINTS[card.value] > PRIMIERA_POINTS[played.value]
    return category if higher or (would_lift(card, pile) and not would_lift(played, pile)) else None


def _keeping(outlook: Outlook, rival: Outlook, worth: Worth) -> Iterator[Edge]:
    view, card, played = outlook.view, rival.move.card, outlook.move.card
    if rival.won or outlook.won:
        return
    if category := _better_kept(card, outlook, worth):
        gap = worth.of([card], category) - worth.of([played], category)
        yield Edge("reply", LATER * gap, why.Keeps(card, category))
    values = {unseen.value for unseen in outlook.unseen}
    can_match = card.value in values and played.value not in values
    if can_match and worth.game.takes_equal and not view.board.stock:
        yield Edge("next turn", LATE_MATCH, why.AwaitsMatch(card, played))


def _preparation(outlook: Outlook, rival: Outlook, worth: Worth) -> Iterator[Edge]:
    weight, follow_up = _follow_up(outlook, worth)
    rivals_weight, rivals_follow_up = _follow_up(rival, worth)
    if follow_up is None or follow_up == rivals_follow_up:
        return
    card, taken = follow_up
    if _reserved(follow_up, outlook):
        yield Edge("next turn", weight - rivals_weight, why.CanWait(card, min(taken)))
    # It is no merit to do later what the rival does as well now.
    elif card.value != rival.move.card.value or len(taken) > len(rival.move.taken):
        yield Edge("next turn", weight - rivals_weight, why.Prepares(card, taken))


def _follow_up(outlook: Outlook, worth: Worth) -> tuple[float, Move | None]:
    """The best capture that the rest of the hand has on the table left, if others leave it there."""
    rules = outlook.view.rules

    def value(move: Move) -> float:
        spoiled = outlook.chance_of_capture(lambda taken: not move.taken.isdisjoint(taken))
        return worth.of(move.taken | {move.card}) * float(1 - spoiled) ** (rules.players - 1)

    moves = (Move(card, taken) for card in outlook.kept for taken in _best_captures(card, outlook, worth))
    return max(((value(move), move) for move in moves), key=lambda pair: pair[0], default=(0, None))


def _best_captures(card: Card, outlook: Outlook, worth: Worth) -> list[Cards]:
    """Only a few, because a crowded table of Scopa a 15 offers hundreds."""
    return sorted(captures(card, outlook.board.table, outlook.view.rules), key=worth.of)[-3:]


def _options(outlook: Outlook, rival: Outlook) -> Iterator[Edge]:
    def able(after: Outlook) -> int:
        return sum(bool(captures(card, after.board.table, after.view.rules)) for card in after.kept)

    if (count := able(outlook)) > 1:
        yield Edge("next turn", AN_OPTION * (count - able(rival)), why.KeepsOptions(rival.move, count))


def _trap(outlook: Outlook, rival: Outlook) -> Iterator[Edge]:
    traps, rivals_traps = _traps(outlook), _traps(rival)
    gap = outlook.chance(traps.total()) - rival.chance(rivals_traps.total())
    for trap, _ in traps.most_common():
        if trap not in rivals_traps:
            yield Edge("trap", TRAP_SPRUNG * gap, trap)
            return


def _traps(outlook: Outlook) -> Counter[why.SetsTrap]:
    """Each trap, with how many unseen cards would spring it. With more players, others come in between."""
    board = outlook.board
    return Counter(
        why.SetsTrap(reply.value, card)
        for reply, choices in (outlook.replies.items() if board.rules.players == 2 else ())
        for card in {kept.value: kept for kept in outlook.kept}.values()
        if all(can_sweep(card, board.after(Move(reply, taken))) for taken in choices)
    )


def _reserved(move: Move, outlook: Outlook) -> bool:
    """A card can be taken only by its equal or, in a sum, by a higher one."""
    game, value = outlook.view.rules.game, move.card.value
    if not game.takes_equal or [card.value for card in move.taken] != [value]:
        return False
    return not any(card.value >= value or game.takes_all(card, ()) for card in outlook.unseen)
