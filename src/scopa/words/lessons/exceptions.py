"""Lessons that own up to breaking a rule: at most 9 words for the breach, and 11 for the reason."""

from scopa.coach import reasons as why
from scopa.coach.ideas import aces, declared, ending, leaving, noticing, planning, taking
from scopa.coach.ideas.exceptions import BuildsSeven, Despite
from scopa.coach.ideas.idea import Idea
from scopa.rules.errors import N_
from scopa.rules.view import View
from scopa.words.lessons.planning import put_off
from scopa.words.lessons.wording import wording
from scopa.words.phrases import Phrases

# Translators: each of these ends a sentence, after "but" or a colon. Use at most 11 words.
_REASONS: dict[type, str] = {
    type(None): N_("your other moves are no better"),
    taking.Sweep: N_("you make a scopa, which is a point too"),
    taking.TakePrize: N_("you win {prize}, a sure point"),
    taking.TakeSevens: N_("you win a seven for the primiera"),
    taking.BestOfSuit: N_("you win {card}, good for the primiera"),
    taking.TakeCoins: N_("you win more {coins}, which count towards a point"),
    taking.TakeCards: N_("you win more cards, which count towards a point"),
    taking.BuildRun: N_("you win {card}, a Napola card"),
    taking.MostSevens: N_("you win {card}, towards most sevens"),
    taking.BuildPiccola: N_("you win {card}, a piccola card"),
    taking.BlockPiccola: N_("you win {card}, a piccola card"),
    taking.BuildGrande: N_("you win {card}, a grande card"),
    taking.BlockGrande: N_("you win {card}, a grande card"),
    taking.TakeAllCoins: N_("you go for all ten {coins}, which win the match"),
    taking.StopAllCoins: N_("you stop an opponent from taking all ten {coins}"),
    aces.SaveAce: N_("your ace may sweep the table next turn"),
    aces.AceGuards: N_("the ace on the table stops other aces from sweeping"),
    aces.LeaveItToAces: N_("only an ace can sweep what you leave"),
    declared.DenyCapture: N_("you leave the declared hand less to take"),
    declared.DenyScopa: N_("you avoid leaving a scopa"),
    declared.ReadTheSilence: N_("you avoid leaving a scopa"),
    noticing.PlayForAllCoins: N_("you win the match more often this way"),
    leaving.LeaveNoSweep: N_("you avoid leaving a scopa"),
    leaving.CountSweepers: N_("a total of {total} is harder to sweep"),
    leaving.BuildNoSeven: N_("you leave {prize} nothing to capture"),
    leaving.KeepGoodCard: N_("you avoid giving away {prize}"),
    leaving.PartWithGoodCard: N_("{card} has no capture, so let it go"),
    leaving.GuardTable: N_("you are less likely to lose {prize}"),
    leaving.LayDeadCard: N_("the card that you lay is harder to match"),
    leaving.OfferNoSum: N_("the alternative would let {any_card} take {sum}"),
    leaving.LeaveLittle: N_("fewer cards can capture on the table that you leave"),
    leaving.ReadThePlay: N_("the next player seems not to hold {any_card}"),
    planning.CanWait: N_("you may still capture {sum} next turn"),
    planning.LayOneOfPair: N_("you hold a pair, and may take this card back"),
    planning.SavePair: N_("you keep two cards that capture each other"),
    planning.SetUp: N_("{rank} in your hand may take {sum} next"),
    planning.SetTrap: N_("you get a scopa if your opponent captures with {any_card}"),
    planning.KeepUsefulCard: N_("you keep {rank}, which may capture next turn"),
    planning.HelpPartner: N_("your partner may get a scopa"),
    ending.KeepPairs: N_("keeping values in pairs helps your side capture last"),
    ending.BreakPairs: N_("breaking pairs makes the dealer's last capture harder"),
    ending.LastCapture: N_("you play for the last capture, which wins whatever is left"),
    noticing.CountLastHand: N_("counting out the last hand shows that you score more"),
    noticing.PlayToScore: N_("at this score you win the match more often"),
}


@wording.register
def _despite(idea: Despite, view: View, say: Phrases) -> str:
    t, fault, reason = say.t, idea.breach, _reason(idea.reason, view, say)
    if isinstance(fault, BuildsSeven):
        return _seven(fault, idea.reason, view, say)
    if isinstance(fault, why.PassesScopa):
        # Translators: {reason} is a clause, like "prendi un sette per la primiera". Here and below.
        return t.gettext("This passes up a scopa, but {reason}.", reason=reason)
    values = {"card": say.prize(fault.card), "chance": say.percent(fault.chance), "reason": reason}
    if isinstance(fault, why.PassesPrize) and fault.card in view.hand:
        return t.gettext("This leaves {card} in your hand, but {reason}.", **values)
    if isinstance(fault, why.PassesPrize):
        return t.gettext("This passes up {card}, but {reason}.", **values)
    if not fault.chance:
        return t.gettext("Laying {card} is safe for now, and {reason}.", **values)
    if fault.chance == 1:
        return t.gettext("This gives up {card}, but {reason}.", **values)
    return t.gettext("Laying {card} is worth the {chance} risk: {reason}.", **values)


def _seven(built: BuildsSeven, idea: Idea | None, view: View, say: Phrases) -> str:
    t, values = say.t, {"sum": _tight(say.sum(built.taken)), "chance": say.percent(built.chance)}
    if not built.chance:
        return t.gettext(
            "Building a seven is safe when nobody else holds one: {sum} is there for your own 7.", **values
        )
    if isinstance(idea, planning.SetUp) and idea.taken == built.taken:
        return t.gettext(
            "Building a seven can pay if you hold a 7: "
            "an opponent's chance of taking {sum} first is {chance}.",
            **values,
        )
    values["reason"] = _tight(_reason(idea, view, say))
    if built.chance == 1:
        return t.gettext("This lets an opponent's 7 take {sum}, but {reason}.", **values)
    return t.gettext("An opponent's 7 could take {sum} ({chance} risk), but {reason}.", **values)


def _tight(text: str) -> str:
    """Sums without their spaces, which would crowd a sentence that has two things to say."""
    return text.replace(" + ", "+")


def _reason(idea: Idea | None, view: View, say: Phrases) -> str:
    if isinstance(idea, taking.CalculatedRisk):
        idea = idea.gain
    values = {"coins": say.coins, "total": getattr(idea, "total", None)}
    if card := getattr(idea, "card", None):
        values |= {"card": say.card(card), "prize": say.prize(card), "rank": say.rank(card.value)}
    if value := getattr(idea, "value", None):
        values["any_card"] = say.any_card(value)
    if isinstance(idea, planning.CanWait):
        values["sum"] = put_off(idea, view, say)
    if isinstance(idea, leaving.OfferNoSum | planning.SetUp):
        values["sum"] = say.sum(idea.taken)
    return say.t.gettext(next(_REASONS[kind] for kind in type(idea).__mro__ if kind in _REASONS), **values)
