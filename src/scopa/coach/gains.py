"""What a move puts into the pile."""

from collections.abc import Iterator

from scopa.coach import reasons as why
from scopa.coach.counter import standings, uncaptured
from scopa.coach.outlook import Outlook
from scopa.coach.worth import Edge, Worth
from scopa.rules.cards import Card, Cards
from scopa.rules.categories import PRIMIERA_POINTS, SHORTEST_RUN, Category, coins, primiera, primiera_cards

# Nobody picks a move for a primiera card below the 5.
NOTABLE_PRIMIERA = PRIMIERA_POINTS[5]
# A point made safe is worth telling even when it was nearly safe before.
SECURING_BONUS = 0.15
# Points won outright are told before any progress in a race.
NEARLY_A_POINT = 0.95


def gains(outlook: Outlook, worth: Worth) -> dict[str, Edge]:
    """At most one edge for each way of scoring."""
    return {edge.aspect: edge for edge in _gains(outlook, worth)} if outlook.won else {}


def gains_over(outlook: Outlook, rival: Outlook, worth: Worth) -> Iterator[Edge]:
    """The gains, each weighed by how much of it the rival does not make as well."""
    theirs = gains(rival, worth)
    for aspect, edge in gains(outlook, worth).items():
        other = theirs.get(aspect)
        if other is None:
            yield edge._replace(weight=edge.weight - worth.of(rival.won, aspect))
        elif other.reason != edge.reason and not _outdone(edge.reason, other.reason):
            yield edge._replace(weight=edge.weight - other.weight)


def headlines(outlook: Outlook) -> Iterator[why.Reason]:
    """What any player would remark on, whether or not it decides between the moves."""
    view = outlook.view
    if outlook.sweeps:
        yield why.Sweeps()
    yield from map(why.WinsPrize, outlook.prizes)
    if outlook.won and view.rules.game.takes_all(outlook.move.card, view.table):
        yield why.AceTakesAll()


def _outdone(own: why.Reason, rivals: why.Reason) -> bool:
    """Whether the figure that a reason quotes would be as good after the rival."""
    if isinstance(own, why.LiftsPrimiera) and isinstance(rivals, why.LiftsPrimiera):
        return rivals.after >= own.after
    return isinstance(rivals, why.Secures)


def _gains(outlook: Outlook, worth: Worth) -> Iterator[Edge]:
    if outlook.sweeps:
        yield Edge("scope", 1, why.Sweeps())
    after = standings(outlook.board)
    for key, category in worth.game.categories.items():
        weight, now = worth.of(outlook.won, key), after[key]
        reason: why.Reason | None
        if category.run:
            reason = _run(outlook, category)
        elif not worth.standings[key].is_open(outlook.view.side):
            continue
        elif category.prize:
            reason = why.WinsPrize(category.prize) if category.prize in outlook.won else None
        elif now.settled and now.leader == outlook.view.side:
            reason, weight = why.Secures(key, now.counts[now.leader]), weight + SECURING_BONUS
        else:
            reason = _primiera(outlook) if key == "primiera" else _collects(outlook, key)
        if reason:
            yield Edge(key, min(weight, NEARLY_A_POINT) if category.is_race else weight, reason)


def _collects(outlook: Outlook, category: str) -> why.Reason | None:
    view, won = outlook.view, outlook.won
    pile = view.board.piles[view.side] | won
    if category == "coins":
        return why.Collects(category, len(coins(won)), len(coins(pile))) if coins(won) else None
    if len(view.table) > 1 and view.rules.game.takes_all(outlook.move.card, view.table):
        return why.AceTakesAll()
    return why.Collects(category, len(won), len(pile))


def _primiera(outlook: Outlook) -> why.Reason | None:
    pile = outlook.view.board.piles[outlook.view.side]
    before, after = primiera(pile), primiera(pile | outlook.won)
    if after is not None and after != before:
        return why.LiftsPrimiera(before, after)
    notable = [card for card in primiera_cards(outlook.won) if _points(card) >= NOTABLE_PRIMIERA]
    notable.sort(key=_points, reverse=True)
    if lifting := [card for card in notable if would_lift(card, pile)]:
        return why.BuildsPrimiera(tuple(card for card in lifting if card.value == lifting[0].value))
    wanted = (card for card in notable if any(would_lift(card, other) for other in _other_piles(outlook)))
    return next(map(why.DeniesPrimiera, wanted), None)


def _points(card: Card) -> int:
    return PRIMIERA_POINTS[card.value]


def would_lift(card: Card, pile: Cards) -> bool:
    return all(_points(card) > _points(held) for held in pile if held.suit is card.suit)


def _run(outlook: Outlook, category: Category) -> why.Reason | None:
    pile, won = outlook.view.board.piles[outlook.view.side], outlook.won
    if (length := category.count(pile | won)) > category.count(pile):
        return why.ScoresRun(length)
    rest, base = uncaptured(outlook.view.board), set(category.run[:SHORTEST_RUN])
    if base & won and base <= pile | rest:
        return why.RunInReach(tuple(sorted(base - pile - won)))
    for other in _other_piles(outlook):
        needed = base if base - other else set(category.run[category.count(other) :][:1])
        if needed & won and needed <= other | rest:
            return why.BlocksRun(min(needed & won))
    return None


def _other_piles(outlook: Outlook) -> list[Cards]:
    return [pile for side, pile in enumerate(outlook.view.board.piles) if side != outlook.view.side]
