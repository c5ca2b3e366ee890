"""One sentence for each figure of a hint, and for each objection to another move."""

from collections.abc import Iterable

from scopa.coach import reasons as why
from scopa.coach.holdings import shown_next
from scopa.rules.cards import total
from scopa.rules.view import View
from scopa.words.certainties import certainty
from scopa.words.phrases import Phrases


def sentences(reasons: Iterable[why.Reason], view: View, say: Phrases) -> list[str]:
    told, say = list(reasons), say.playing(view.rules)
    spoken = (
        _sentence(reason, before, view, say) for before, reason in zip((None, *told), told, strict=False)
    )
    return [sentence[0].upper() + sentence[1:] for sentence in spoken]


def _sentence(reason: why.Reason, before: why.Reason | None, view: View, say: Phrases) -> str:
    if shown_next(view) and (sentence := certainty(reason, view, say)):
        return sentence
    if isinstance(reason, why.Ranking):
        return _ranking(reason, view, say)
    if isinstance(reason, why.Merit):
        return _merit(reason, view, say)
    if isinstance(reason, why.Objection):
        is_second = isinstance(before, why.Objection) and before.rival == reason.rival
        # Translators: it stands for {move} in a second objection to the same move.
        move = say.t.gettext("besides, it") if is_second else say.move(reason.rival, view)
        return _objection(reason, move, view, say)
    return _concession(reason, view, say)


def _ranking(reason: why.Ranking, view: View, say: Phrases) -> str:
    t = say.t
    match reason:
        case why.OnlyMove():
            return t.gettext("This is the only move.")
        case why.AllEqual():
            return t.gettext("All the moves are about equal here.")
        case why.AboutEqual(rival):
            # Translators: {move} is an infinitive phrase, like "calare il 5 di coppe". Here and below.
            return t.gettext("{move} is about as good.", move=say.move(rival, view))
        case why.Trails(rival, gap):
            return t.gettext(
                "On average, {move} does {points} points worse.",
                move=say.move(rival, view),
                points=say.decimal(gap),
            )
        case why.MatchScore() | why.MatchPreferred():
            return _for_the_match(reason, view, say)
        case why.PlaysOut(rival, gap, categories):
            return _plays_out(say.move(rival, view), gap, categories, say)


def _for_the_match(reason: why.MatchScore | why.MatchPreferred, view: View, say: Phrases) -> str:
    values = {
        "rival": say.move(reason.rival, view),
        "chance": say.percent(reason.win),
        "other": say.percent(reason.rival_win),
    }
    if isinstance(reason, why.MatchPreferred):
        return say.t.gettext(
            "With the match at {score}, though, "
            "{move} wins it more often than {rival} ({chance} against {other}).",
            score=say.score(view),
            move=say.move(reason.move, view),
            **values,
        )
    if reason.costs_points:
        return say.t.gettext(
            "{rival} does better in this deal, but wins the match less often ({other} against {chance}).",
            **values,
        )
    return say.t.gettext(
        "{rival} is about as good in this deal, but wins the match less often ({other} against {chance}).",
        **values,
    )


def _plays_out(move: str, gap: int, categories: tuple[str, ...], say: Phrases) -> str:
    if not categories:
        return say.t.ngettext(
            "With best play to the end, {move} finishes {n} point worse.",
            "With best play to the end, {move} finishes {n} points worse.",
            gap,
            move=move,
        )
    # Translators: {stakes} lists points with their articles, like "la primiera e il settebello".
    return say.t.ngettext(
        "With best play to the end, {move} finishes {n} point worse (at stake: {stakes}).",
        "With best play to the end, {move} finishes {n} points worse (at stake: {stakes}).",
        gap,
        move=move,
        stakes=say.series(map(say.point, categories)),
    )


def _merit(reason: why.Merit, view: View, say: Phrases) -> str:
    t = say.t
    match reason:
        case why.Sweeps():
            return t.gettext("This move is a scopa, worth a point.")
        case why.WinsPrize(card):
            return t.gettext("This move wins {card}, which is a point by itself.", card=say.prize(card))
        case why.Collects(category, count, against):
            return t.gettext(
                "{title} after this move: {count} against {against}.",
                title=say.title(category),
                count=count,
                against=against,
            )
        case why.RisksLess(rival, own, chance):
            return t.gettext(
                "The risk of a scopa is {own}, while {move} makes it {chance}.",
                move=say.move(rival, view),
                own=say.percent(own),
                chance=say.percent(chance),
            )
        case why.ExposesLess(rival, card, own, chance):
            values = {"move": say.move(rival, view), "own": say.percent(own), "chance": say.percent(chance)}
            if card is None:
                return t.gettext(
                    "The next player's chance of a capture is {own}, while {move} makes it {chance}.",
                    **values,
                )
            return t.gettext(
                "The risk of losing {card} at once is {own}, while {move} makes it {chance}.",
                card=say.card(card),
                **values,
            )
        case why.Prepares(card, taken, chance):
            return t.gettext(
                "Next turn {card} may take {cards}; "
                "the risk that the next player gets there first is {chance}.",
                card=say.card(card),
                cards=say.taken(taken),
                chance=say.percent(chance),
            )


def _objection(reason: why.Objection, move: str, view: View, say: Phrases) -> str:
    t = say.t
    match reason:
        case why.MissesScopa():
            return t.gettext("{move} misses the scopa.", move=move)
        case why.Misses(_, card):
            return t.gettext("{move} does not win {card}.", move=move, card=say.prize(card))
        case why.WinsFewer():
            return _wins_fewer(reason, move, say)
        case why.Hurries():
            return t.gettext("{move} uses up a capture that could wait.", move=move)
        case why.PreparesNothing():
            return t.gettext(
                "{move} leaves nothing on the table for the rest of the hand to take.", move=move
            )
        case why.Spends():
            return t.gettext("{move} spends a card that is better kept for later.", move=move)
        case why.Unpairs(_, count, own):
            return t.gettext(
                "{move} brings the number of unpaired values to {count}, instead of {own}.",
                move=move,
                count=count,
                own=own,
            )
        case why.RisksLastCapture():
            return t.gettext("{move} may give away the last capture.", move=move)
        case why.Punished():
            return _punished(reason, move, view, say)


def _wins_fewer(reason: why.WinsFewer, move: str, say: Phrases) -> str:
    t, values = say.t, {"move": move, "own": reason.own_count, "coins": say.coins}
    if reason.category == "coins":
        if not reason.count:
            return t.gettext("{move} wins no {coins}.", **values)
        return t.gettext("{move} wins fewer {coins}: {count} instead of {own}.", count=reason.count, **values)
    if not reason.count:
        return t.gettext("{move} wins nothing, when {own} cards are there to be won.", **values)
    return t.gettext("{move} wins only {count} cards instead of {own}.", count=reason.count, **values)


def _punished(reason: why.Punished, move: str, view: View, say: Phrases) -> str:
    card, game = reason.reply.card, view.rules.game
    is_named = card in shown_next(view)
    taker = say.card(card) if is_named else say.any_card(card.value)
    if reason.scopa and game.takes_all(card, reason.reply.taken):
        return say.t.gettext(
            "{move} would let {card} take the whole table for a scopa.", move=move, card=taker
        )
    if reason.scopa:
        return say.t.gettext(
            "{move} leaves a total of {total}, which {any_card} would sweep for a scopa.",
            move=move,
            total=total(reason.reply.taken),
            any_card=taker,
        )
    taker = say.prize(card) if card in game.prizes else taker
    if reason.reply.taken == {reason.rival.card}:
        return say.t.gettext("{move} would let {card} take it.", move=move, card=taker)
    # Translators: {card} is like "un 6" or "il settebello", and {cards} like "il 6 di coppe" or "2 + 4".
    return say.t.gettext(
        "{move} would let {card} take {cards}.", move=move, card=taker, cards=say.taken(reason.reply.taken)
    )


def _concession(reason: why.Concession, view: View, say: Phrases) -> str:
    t = say.t
    match reason:
        case why.WorthTheRisk(values, chance):
            return t.gettext(
                "This move leaves a scopa if the next player holds {any_card} ({often}), but the risk pays.",
                any_card=say.any_of(values),
                often=say.often(chance),
            )
        case why.PassesPrize(card) if card in view.hand:
            return t.gettext(
                "This move does not win {card} yet, but nobody can take a card from your hand.",
                card=say.prize(card),
            )
        case why.PassesPrize(card, 0) if view.rules.game.declares:
            return t.gettext(
                "This move leaves {card} on the table, where the next player can't capture it.",
                card=say.prize(card),
            )
        case why.PassesPrize(card, 0):
            return t.gettext(
                "This move leaves {card} on the table, where no unseen card can capture it now.",
                card=say.prize(card),
            )
        case why.PassesPrize(card, chance):
            return t.gettext(
                "This move leaves {card}, which the next player can take {often}, but still comes out ahead.",
                card=say.prize(card),
                often=say.often(chance),
            )
        case why.LaysPrize(card, chance):
            return t.gettext(
                "{card} must be played some time, and the risk of losing it at once is now {chance}.",
                card=say.prize(card),
                chance=say.percent(chance),
            )
        case why.PassesScopa(card):
            return t.gettext(
                "This move passes up a scopa with {card}, and still does at least as well.",
                card=say.card(card),
            )
