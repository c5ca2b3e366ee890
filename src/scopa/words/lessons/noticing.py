"""Lessons on keeping count."""

from scopa.coach.holdings import shown_next
from scopa.coach.ideas import noticing
from scopa.rules.view import View
from scopa.words.lessons.wording import wording
from scopa.words.phrases import Phrases


@wording.register
def _last_hand(idea: noticing.CountLastHand, view: View, say: Phrases) -> str:
    if idea.category is None and shown_next(view):
        return say.t.gettext(
            "In the last hand nothing is hidden: your opponent holds {hand}.", hand=say.hand(idea.cards)
        )
    if idea.category is None:
        # Translators: {hand} is like "un 4 e una coppia di re". Here and below.
        return say.t.gettext(
            "In the last hand, whatever you haven't seen is in your opponent's hand: {hand}.",
            hand=say.hand(idea.cards),
        )
    # Translators: {stake} is like "la primiera" or "i denari". Here and below.
    return say.t.gettext(
        "Count the last hand: against {hand}, this move does better for {stake}.",
        hand=say.hand(idea.cards),
        stake=say.row(idea.category),
    )


@wording.register
def _last_reply(idea: noticing.LastHandReply, view: View, say: Phrases) -> str:
    values = {
        "rank": say.rank(idea.value),
        "taker": say.rank(idea.reply.card.value),
        "sum": say.sum(idea.reply.taken),
    }
    is_match = [card.value for card in idea.reply.taken] == [idea.reply.card.value]
    if is_match and idea.reply.taken <= set(view.hand):
        return say.t.gettext(
            "Count the last hand: your opponent holds {any_card} too, "
            "and would capture yours if you laid it down.",
            any_card=say.any_card(idea.value),
        )
    if is_match:
        return say.t.gettext(
            "Count the last hand: if you play {rank}, your opponent captures {sum}, and you score less.",
            **values,
        )
    return say.t.gettext(
        "Count the last hand: your opponent has {taker}, and playing {rank} would let it take {sum}.",
        **values,
    )


@wording.register
def _last_card(idea: noticing.LastHandCard, view: View, say: Phrases) -> str:
    if idea.card in view.rules.game.prizes or idea.category is None:
        return say.t.gettext(
            "Count the last hand: played out to the end, this move wins you {card}.",
            card=say.prize(idea.card),
        )
    return say.t.gettext(
        "Count ahead: this way {card} ends up yours, and helps decide {stake}.",
        card=say.card(idea.card),
        stake=say.point(idea.category),
    )


@wording.register
def _last_scopa(idea: noticing.LastHandScopa, view: View, say: Phrases) -> str:
    hand = say.hand(idea.cards)
    if idea.makes:
        return say.t.gettext(
            "Count the last hand: against {hand}, this move earns you a scopa later.", hand=hand
        )
    return say.t.gettext(
        "Count the last hand: against {hand}, this move avoids conceding a scopa later.", hand=hand
    )


@wording.register
def _last_blocks(idea: noticing.LastHandBlocks, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Count the last hand: your opponent holds {hand}, and this leaves them no capture.",
        hand=say.hand(idea.cards),
    )


@wording.register
def _last_equal(idea: noticing.LastHandEqual, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Count the last hand: your opponent holds {hand}, and every move scores the same.",
        hand=say.hand(idea.cards),
    )


@wording.register
def _match(idea: noticing.PlayToScore, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Near the end, play for the match rather than for points: at {score}, this move wins more often.",
        score=say.score(view),
    )


@wording.register
def _outright(idea: noticing.PlayForAllCoins, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "All ten {coins} win the match, so points come second here: this move wins more often.",
        coins=say.coins,
    )


@wording.register
def _no_more(idea: noticing.NoMoreCaptures, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Nobody can capture any more, so play either card: whoever captured last gets all that is left."
    )


@wording.register
def _all_settled(idea: noticing.AllSettled, view: View, say: Phrases) -> str:
    if view.rules.game.ace_sweep_scores:
        return say.t.gettext(
            "The points for the piles are all settled: only a scopa is still worth playing for."
        )
    if any(move.taken for move in view.legal):
        return say.t.gettext(
            "The points are all settled, so just take what you can: only a scopa could still score."
        )
    return say.t.gettext(
        "The points are all settled, so no card is worth keeping: only a scopa could still score."
    )


@wording.register
def _settled(idea: noticing.Settled, view: View, say: Phrases) -> str:
    if idea.category == "coins":
        return say.t.gettext(
            "The point for most {coins} is already decided, so stop choosing cards just for being {coins}.",
            coins=say.coins,
        )
    if idea.category == "sevens":
        return say.t.gettext(
            "The point for sevens is already decided, so stop choosing cards just for being sixes or sevens."
        )
    if idea.category == "primiera":
        return say.t.gettext(
            "The primiera is already decided, so stop choosing cards just for being sixes or sevens."
        )
    return say.t.gettext(
        "Stop counting cards: that point is already decided, so big captures no longer matter for their size."
    )


@wording.register
def _open(idea: noticing.OpenPoint, view: View, say: Phrases) -> str:
    values = {"count": idea.count, "goal": idea.count + idea.needed, "coins": say.coins}
    if idea.category == "coins":
        return say.t.gettext(
            "Little to choose here, so count your {coins}: you've won {count}, and {goal} guarantee a point.",
            **values,
        )
    return say.t.gettext(
        "Little to choose here, so count your cards: you've won {count}, and {goal} guarantee a point.",
        **values,
    )


@wording.register
def _sevens(idea: noticing.OpenSevens, view: View, say: Phrases) -> str:
    if idea.category == "sevens":
        return say.t.ngettext(
            "Little to choose here, so count the sevens: you've won {count}, and one is left.",
            "Little to choose here, so count the sevens: you've won {count}, and {n} are left.",
            idea.needed,
            count=idea.count,
        )
    return say.t.ngettext(
        "Little to choose here, so count sevens, the primiera's best cards: "
        "you've won {count}, and one is left.",
        "Little to choose here, so count sevens, the primiera's best cards: "
        "you've won {count}, and {n} are left.",
        idea.needed,
        count=idea.count,
    )


@wording.register
def _settebello(idea: noticing.OpenSettebello, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "While the settebello is unseen, avoid leaving cards that add up to {total}: this move leaves none.",
        total=say.series(map(str, view.rules.game.sums_taken(7)), "or"),
    )


@wording.register
def _gone(idea: noticing.Gone, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Remember for later: nobody else can hold {any_card}, so leaving a total of {total} risks no scopa.",
        any_card=say.any_card(idea.value),
        total=idea.total,
    )
