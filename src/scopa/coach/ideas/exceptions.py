"""Advice that breaks a rule which learners are taught, and owns up to it."""

from fractions import Fraction
from typing import TypeAlias

from scopa.coach import reasons as why
from scopa.coach.ideas.idea import Idea
from scopa.coach.ideas.leaving import KeepGoodCard, PartWithGoodCard, is_key_card
from scopa.coach.ideas.planning import CanWait, KeepUsefulCard, MayGetBoth, SetUp
from scopa.coach.ideas.taking import CalculatedRisk
from scopa.coach.outlook import Outlook
from scopa.rules.cards import DECK, Cards, total
from scopa.rules.categories import of_value


class BuildsSeven(why.Fact):
    """The card laid is one of `taken`, which add up to 7. The next player holds a 7 with this `chance`."""

    taken: Cards
    chance: Fraction


Breach: TypeAlias = why.PassesScopa | why.PassesPrize | why.LaysPrize | BuildsSeven


class Despite(Idea):
    """The move commits `breach` for the sake of `reason`. Without one, no other move is clearly better."""

    breach: Breach
    reason: Idea | None

    @property
    def key(self) -> str:  # type: ignore[override]
        return (self.reason or CalculatedRisk).key


def breach(own: Outlook) -> Breach | None:
    """The gravest thing that looks wrong with the move, if another move avoids it."""
    choices = [own.study.after(move) for move in own.view.legal]
    found = passes_scopa(own) or risks_prize(own) or _builds_seven(own)
    return found if found and any(avoids(found, each) for each in choices) else None


def avoids(fault: Breach, other: Outlook) -> bool:
    match fault:
        case why.PassesScopa():
            return other.sweeps
        case why.PassesPrize(card):
            return card in other.won
        case why.LaysPrize(card):
            return card in other.kept
        case BuildsSeven():
            return not _builds_seven(other)


def own_up(own: Outlook, rival: Outlook, idea: Idea | None) -> Idea | None:
    """The idea, told as an exception if the move breaks a rule that the rival keeps."""
    if (fault := breach(own)) and avoids(fault, rival):
        # What makes keeping a 7 worth the risk is that it can take the sum itself.
        keeps_seven = isinstance(idea, KeepGoodCard | KeepUsefulCard) and idea.card.value == 7
        if isinstance(fault, BuildsSeven) and (keeps_seven or not idea):
            plan = SetUp.find(own, rival)
            idea = plan if plan and plan.taken == fault.taken else idea
        return idea if _admits(idea, fault) else Despite(fault, idea)
    if own.worth.game.makes_fifteen:
        return idea
    if isinstance(idea, SetUp) and {own.laid} < idea.taken and total(idea.taken) == idea.card.value == 7:
        return Despite(BuildsSeven(idea.taken, _holds_seven(own)), idea)
    return idea


def passes_scopa(own: Outlook) -> why.PassesScopa | None:
    sweeps = (move.card for move in own.view.legal if own.view.board.is_scopa(move))
    return None if own.sweeps else next(map(why.PassesScopa, sweeps), None)


def risks_prize(own: Outlook) -> why.PassesPrize | why.LaysPrize | None:
    if passed := {card for move in own.view.legal for card in own.study.after(move).prizes} - own.won:
        return why.PassesPrize(min(passed), own.chance_to_lose([min(passed)]))
    if own.laid and own.laid in own.worth.game.prizes and own.kept:
        return why.LaysPrize(own.laid, own.chance_to_lose([own.laid]))
    return None


def _builds_seven(own: Outlook) -> BuildsSeven | None:
    """Only while an unseen 7 is worth having, and where a sum of seven is all that it takes."""
    if own.worth.game.makes_fifteen:
        return None
    feared = (card for card in own.replies if card.value == 7 and is_key_card(card, own))
    sums = (taken for card in feared for taken in own.replies[card] if own.laid in taken and len(taken) > 1)
    taken = min((each for each in sums if total(each) == 7), key=len, default=None)
    return BuildsSeven(taken, _holds_seven(own)) if taken else None


def _holds_seven(own: Outlook) -> Fraction:
    return own.chance(of_value(DECK, 7))


def _admits(idea: Idea | None, fault: Breach) -> bool:
    """Whether the idea's own lesson is already about the prize."""
    if isinstance(fault, why.PassesPrize):
        return isinstance(idea, CanWait) and not isinstance(idea, MayGetBoth) and fault.card in idea.taken
    return isinstance(fault, why.LaysPrize) and isinstance(idea, PartWithGoodCard)
