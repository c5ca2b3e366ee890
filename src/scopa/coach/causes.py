"""Where the gap between two moves comes from, and which ideas tell each part of it.

A cause measures one thing about a move, roughly in points. The measures look two plays ahead at most. Their
weights were fitted to the search's points by least squares, and rounded.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from scopa.coach.ideas import aces, declared, ending, leaving, planning, taking
from scopa.coach.ideas.idea import Idea
from scopa.coach.outlook import FROM_HAND, Capture, Forecast, Outlook
from scopa.rules.cards import KING, Card


class Cause(NamedTuple):
    """The first of its `ideas` that applies tells it."""

    measure: Callable[[Outlook], float]
    ideas: tuple[type[Idea], ...]


class Edge(NamedTuple):
    """An idea that one move follows and another doesn't, and roughly how many points that is worth."""

    points: float
    idea: Idea


def edges(own: Outlook, rival: Outlook) -> Iterator[Edge]:
    """The weightiest first."""
    gaps = [(cause.measure(own) - cause.measure(rival), cause.ideas) for cause in CAUSES]
    for points, ideas in sorted(gaps, key=lambda gap: -gap[0]):
        if points > 0 and (idea := next(filter(None, (each.find(own, rival) for each in ideas)), None)):
            yield Edge(points, idea)


def _expected(forecasts: Iterable[Forecast], worth: Callable[[Capture], float]) -> float:
    return sum(chance * worth(capture) for chance, capture in forecasts)


def _special(own: Outlook, cards: Iterable[Card]) -> float:
    """What the cards are worth beyond being cards."""
    return sum(own.worth.of([card]) - own.worth.of([card], "cards") for card in sorted(cards))


def _won(own: Outlook, *categories: str) -> float:
    played = FROM_HAND * bool(own.won)
    return sum(
        own.worth.of(own.move.taken, key) + played * own.worth.of([own.move.card], key) for key in categories
    )


def _scopa(own: Outlook) -> float:
    """In Scopone the next player must feed the empty table, so one scopa tends to bring another."""
    return 1.5 if own.view.rules.hand > 3 else 1


def _laid(own: Outlook) -> float:
    if not own.laid:
        return 0
    lost = _expected(own.threats, lambda capture: own.laid in capture.taken)
    return -_special(own, [own.laid]) * (0.35 + 0.5 * lost)


def _fed(own: Outlook) -> float:
    return -0.4 * _expected(own.threats, lambda capture: _special(own, [capture.card]))


def _exposed(own: Outlook) -> float:
    return -0.8 * _expected(own.threats, lambda capture: _special(own, capture.taken - {own.move.card}))


def _matched(own: Outlook) -> float:
    """A player who can't capture must lay a card down, so every capture offered costs more than its cards."""
    return -0.2 * _expected(own.threats, lambda _: 1)


def _sums(own: Outlook) -> float:
    extra = _expected(own.threats, lambda capture: len(capture.taken) - 1)
    return -extra * own.worth.of([own.move.card], "cards")


def _read(own: Outlook) -> float:
    def haul(capture: Capture) -> float:
        return capture.points + capture.scopa

    trust = 0.8 if own.view.rules.players == 2 else 0.4
    return trust * (_expected(own.threats, haul) - _expected(own.read_threats, haul))


def _next_turn(own: Outlook) -> float:
    lasts = 0.8 if own.view.rules.players == 2 else 0.4
    return lasts * _expected(own.follow_ups, lambda capture: capture.points)


def _trap(own: Outlook) -> float:
    return 0.6 * _expected(own.follow_ups, lambda capture: capture.scopa) * (own.view.rules.players == 2)


def _partner(own: Outlook) -> float:
    return 0.6 * _expected(own.partners_captures, lambda capture: capture.scopa)


def _options(own: Outlook) -> float:
    highest = max((card.value / KING for card in own.kept), default=0) * (not own.worth.game.makes_fifteen)
    return 0.15 * highest + 0.7 * _expected(own.openings, lambda capture: capture.points + 0.2)


def _stuck(own: Outlook) -> float:
    """A kept card that finds nothing to take must be laid down after all."""
    idle = 1 - _expected(own.follow_ups, lambda _: 1)
    return -0.25 * idle * min((_special(own, [card]) for card in own.kept), default=0)


def _last_cards(own: Outlook) -> float:
    if (
        own.board.stock
        or len(own.kept) > 2
        or not any(own.study.count_mates(card.value) for card in own.kept)
    ):
        return 0
    return 0.5 if own.view.rules.hand > 3 else 0.15


def _aces(own: Outlook) -> float:
    game = own.worth.game
    return (1.2 if game.ace_sweep_scores else 0.55) * any(game.takes_all(card, ()) for card in own.kept)


def _mates(own: Outlook) -> float:
    mates = sum(map(own.study.count_mates, {card.value for card in own.kept}))
    return (0.6 if own.view.rules.hand > 3 else 0.2) * mates / max(1, len(own.study.unseen))


def _pairs(own: Outlook) -> float:
    return 0.06 * ending.unpaired(own) * (own.view.rules.hand > 3) * (-1 if ending.deals(own) else 1)


CAUSES = (
    Cause(lambda own: _scopa(own) * own.sweeps, (taking.Sweep,)),
    Cause(lambda own: _won(own, *own.worth.game.prizes.values()), (taking.TakePrize,)),
    Cause(lambda own: 0.7 * _won(own, "primiera"), (taking.TakeSevens, taking.BestOfSuit)),
    Cause(lambda own: 0.9 * _won(own, "sevens"), (taking.MostSevens,)),
    Cause(lambda own: 0.9 * _won(own, "coins"), (taking.CaptureWithCoin, taking.TakeCoins)),
    Cause(lambda own: _won(own, "cards"), (taking.TakeSum, taking.TakeCards)),
    Cause(lambda own: _won(own, "napola"), (taking.BuildRun, taking.BlockRun)),
    Cause(lambda own: _won(own, "piccola"), (taking.BuildPiccola, taking.BlockPiccola)),
    Cause(lambda own: _won(own, "grande"), (taking.BuildGrande, taking.BlockGrande)),
    Cause(lambda own: _won(own, "all_coins"), (taking.TakeAllCoins, taking.StopAllCoins)),
    Cause(
        lambda own: -0.9 * _scopa(own) * own.scopa_risk,
        (
            declared.DenyScopa,
            aces.AceGuards,
            leaving.LeaveNoSweep,
            declared.ReadTheSilence,
            aces.LeaveItToAces,
            leaving.CountSweepers,
        ),
    ),
    Cause(_laid, (declared.DenyCapture, leaving.KeepGoodCard)),
    Cause(
        _fed,
        (
            declared.DenyCapture,
            leaving.BuildNoSeven,
            leaving.OfferNoSum,
            leaving.LayDeadCard,
            leaving.LeaveLittle,
        ),
    ),
    Cause(_exposed, (declared.DenyCapture, leaving.GuardTable)),
    Cause(_matched, (declared.DenyCapture, leaving.LayDeadCard, leaving.OfferNoSum, leaving.LeaveLittle)),
    Cause(_sums, (declared.DenyCapture, leaving.OfferNoSum)),
    Cause(_read, (leaving.ReadThePlay,)),
    Cause(
        _next_turn,
        (
            aces.SaveAce,
            planning.CanWait,
            planning.OrderCaptures,
            planning.LayOneOfPair,
            planning.SetUp,
            planning.MayGetBoth,
        ),
    ),
    Cause(lambda own: 0.1 * own.keeps_a_pair, (planning.SavePair,)),
    Cause(_trap, (planning.SetTrap,)),
    Cause(_partner, (planning.HelpPartner,)),
    Cause(_options, (planning.KeepBigCard, planning.KeepLiveCard, planning.KeepUsefulCard)),
    Cause(_stuck, (leaving.PartWithGoodCard,)),
    Cause(_last_cards, (ending.KeepLastCard,)),
    Cause(_aces, (aces.SaveAce, planning.KeepAce)),
    Cause(_mates, (leaving.LayDeadCard, planning.KeepLiveCard)),
    Cause(_pairs, (ending.KeepPairs, ending.BreakPairs)),
    Cause(lambda own: 1.5 * own.last_capture_chance, (ending.LastCapture, ending.LikelierLastCapture)),
)
