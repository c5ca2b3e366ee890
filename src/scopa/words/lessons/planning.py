"""Lessons on the cards kept in hand, and the partner's turn."""

from scopa.coach.ideas import planning
from scopa.rules.cards import total
from scopa.rules.games import FIFTEEN
from scopa.rules.view import View
from scopa.words.lessons.wording import wording
from scopa.words.phrases import Phrases


def put_off(idea: planning.CanWait, view: View, say: Phrases) -> str:
    prizes = [card for card in sorted(idea.taken) if card in view.rules.game.prizes]
    return say.prize(prizes[0]) if prizes else say.sum(idea.taken)


@wording.register
def _can_wait(idea: planning.CanWait, view: View, say: Phrases) -> str:
    target = put_off(idea, view, say)
    if idea.safe and view.rules.game.declares:
        return say.t.gettext(
            "A safe capture can wait: the next player can't take {target}, so come back for it later.",
            target=target,
        )
    if idea.safe:
        # Translators: {target} is like "il settebello", "il 4" or "3 + 4". Here and below.
        return say.t.gettext(
            "A safe capture can wait: no unseen card can take {target}, so come back for it later.",
            target=target,
        )
    return say.t.gettext(
        "A fairly safe capture can wait: the next player is unlikely to take {target}, so come back later.",
        target=target,
    )


@wording.register
def _order(idea: planning.OrderCaptures, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Of two captures, first make the one that an opponent could more easily spoil: {target} can wait.",
        target=put_off(idea, view, say),
    )


@wording.register
def _both(idea: planning.MayGetBoth, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Plan two turns, not one: play this card now, and you may still capture {target} next turn.",
        target=put_off(idea, view, say),
    )


@wording.register
def _pair(idea: planning.LayOneOfPair, view: View, say: Phrases) -> str:
    return say.t.gettext("Lay one of a pair: if it stays on the table, the other can take it back.")


@wording.register
def _save_pair(idea: planning.SavePair, view: View, say: Phrases) -> str:
    if [card.value for card in idea.taken] == [idea.card.value]:
        return say.t.gettext(
            "Keep a pair in your hand: next turn you can lay one, and the other may take it back."
        )
    return say.t.gettext(
        "Keep two cards that make fifteen: lay one next turn, and the other may take it back."
    )


@wording.register
def _set_up(idea: planning.SetUp, view: View, say: Phrases) -> str:
    values = {"rank": say.rank(idea.card.value), "sum": say.sum(idea.taken)}
    if [card.value for card in idea.taken] == [idea.card.value]:
        return say.t.gettext(
            "Think one turn ahead: keep {rank}, because its match is waiting on the table.", **values
        )
    if view.rules.game.takes_equal and total(idea.taken) + idea.card.value == FIFTEEN:
        return say.t.gettext(
            "Think one turn ahead: this leaves {sum} to make fifteen with {rank} in your hand.", **values
        )
    return say.t.gettext("Think one turn ahead: this leaves {sum} for {rank} in your hand to take.", **values)


@wording.register
def _trap(idea: planning.SetTrap, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Set a trap: if your opponent now captures with {any_card}, you make a scopa with {rank}.",
        any_card=say.any_card(idea.value),
        rank=say.rank(idea.card.value),
    )


@wording.register
def _useful_card(idea: planning.KeepUsefulCard, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Keep the card with more ways to capture next turn: here that is {rank}.",
        rank=say.rank(idea.card.value),
    )


@wording.register
def _capture_first(idea: planning.CaptureFirst, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Capture first and lay down later: {rank} may find something to take next turn.",
        rank=say.rank(idea.card.value),
    )


@wording.register
def _big_card(idea: planning.KeepBigCard, view: View, say: Phrases) -> str:
    rank = say.rank(idea.card.value)
    if idea.card in view.rules.game.prizes:
        return say.t.gettext(
            "Keep {card} in your hand for now: any capture that it makes wins you a point.",
            card=say.prize(idea.card),
        )
    if idea.lays_coin:
        return say.t.gettext(
            "Higher cards capture more sums, so keep {rank}, even if that means laying down {coins}.",
            coins=say.coins,
            rank=rank,
        )
    if idea.captures:
        return say.t.gettext(
            "Capture with the lower card and keep {rank}: higher cards can capture more sums.", rank=rank
        )
    return say.t.gettext(
        "Lay down the lower card and keep {rank}: higher cards can capture more sums.", rank=rank
    )


@wording.register
def _live_card(idea: planning.KeepLiveCard, view: View, say: Phrases) -> str:
    return say.t.ngettext(
        "Keep the card likelier to find a match: {rank} could capture one of the unseen cards.",
        "Keep the card likelier to find a match: {rank} could capture {n} of the unseen cards.",
        idea.outs,
        rank=say.rank(idea.card.value),
    )


@wording.register
def _ace(idea: planning.KeepAce, view: View, say: Phrases) -> str:
    return say.t.gettext("Save your ace for later: it takes the whole table, so wait for a richer one.")


@wording.register
def _partner(idea: planning.HelpPartner, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Play for your partner: if the next player captures with {any_card}, "
        "your partner may sweep what is left.",
        any_card=say.any_card(idea.value),
    )
