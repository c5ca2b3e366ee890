"""One sentence for each of the coach's reasons. "It" is always the advised move."""

from collections.abc import Iterable

from scopa.coach import reasons as why
from scopa.rules.categories import PRIMIERA_POINTS
from scopa.rules.moves import Move
from scopa.rules.options import CATEGORIES
from scopa.rules.view import View
from scopa.words.concessions import concession
from scopa.words.phrases import Phrases

MOST_CARDS_NAMED = 3


def sentences(reasons: Iterable[why.Reason], view: View, say: Phrases) -> list[str]:
    spoken = (_sentence(reason, view, say) for reason in reasons)
    return [sentence[0].upper() + sentence[1:] for sentence in spoken]


def _sentence(reason: why.Reason, view: View, say: Phrases) -> str:
    if isinstance(reason, why.Ranking):
        return _ranking(reason, view, say)
    if isinstance(reason, why.Gain):
        return _gain(reason, view, say)
    if isinstance(reason, why.Combination):
        return _combination(reason, say)
    if isinstance(reason, why.Safety):
        return _safety(reason, view, say)
    if isinstance(reason, why.Denial):
        return _denial(reason, view, say)
    if isinstance(reason, why.Concession):
        return concession(reason, view, say)
    return _plan(reason, view, say)


def _ranking(reason: why.Ranking, view: View, say: Phrases) -> str:
    t = say.t
    match reason:
        case why.OnlyMove():
            return t.gettext("This is your only move.")
        case why.AboutEqual(_, Move() as pick):
            # Translators: {move} is an infinitive phrase, like "calare il 5 di coppe". Here and below.
            return t.gettext(
                "Your moves are about equal, but Hops leans towards {move}.", move=say.move(pick, view)
            )
        case why.AboutEqual(others) if len(others) + 1 == len(view.legal):
            if any(move.taken for move in view.legal):
                return t.gettext("Your moves are about equal here.")
            return t.gettext("You can capture nothing, and it matters little which card you lay down.")
        case why.AboutEqual((other,)):
            return t.gettext("{move} is about as good.", move=say.move(other, view))
        case why.AboutEqual(others):
            return t.ngettext(
                "{n} other move is about as good.", "{n} other moves are about as good.", len(others)
            )
        case why.MatchScore() | why.MatchPreferred():
            return _for_the_match(reason, view, say)
        case why.LooksAhead(rival, gain):
            return t.gettext(
                "No simple rule decides this, but looking ahead it averages {points} points "
                "more than {move}.",
                move=say.move(rival, view),
                points=say.decimal(gain),
            )
        case why.KnownHand(cards):
            return t.gettext(
                "The stock is gone, so you can tell that the other hand holds {cards}.",
                cards=say.cards(cards),
            )
        case why.PlaysOut(rival, gain, categories):
            return _plays_out(say.move(rival, view), gain, categories, say)


def _for_the_match(reason: why.MatchScore | why.MatchPreferred, view: View, say: Phrases) -> str:
    values = {
        "rival": say.move(reason.rival, view),
        "chance": say.percent(reason.win),
        "other": say.percent(reason.rival_win),
    }
    if isinstance(reason, why.MatchPreferred):
        own_side_first = view.scores[view.side :] + view.scores[: view.side]
        return say.t.gettext(
            "With the match at {score}, though, {move} wins it more often than {rival} "
            "({chance} against {other}).",
            score="–".join(map(str, own_side_first)),
            move=say.move(reason.move, view),
            **values,
        )
    if reason.costs_points:
        return say.t.gettext(
            "The match score changes the advice: {rival} would do better in this deal, "
            "but this move wins the match more often ({chance} against {other}).",
            **values,
        )
    return say.t.gettext(
        "For this deal, {rival} is about as good, but this move wins the match more often "
        "({chance} against {other}).",
        **values,
    )


def _plays_out(move: str, gain: int, categories: tuple[str, ...], say: Phrases) -> str:
    if not categories:
        return say.t.ngettext(
            "With best play to the end, it finishes {n} point better than {move}.",
            "With best play to the end, it finishes {n} points better than {move}.",
            gain,
            move=move,
        )
    # Translators: {stakes} lists points with their articles, like "la primiera e il settebello".
    return say.t.ngettext(
        "With best play to the end, it finishes {n} point better than {move} (at stake: {stakes}).",
        "With best play to the end, it finishes {n} points better than {move} (at stake: {stakes}).",
        gain,
        move=move,
        stakes=say.series(map(say.point, categories)),
    )


def _gain(reason: why.Gain, view: View, say: Phrases) -> str:
    t = say.t
    match reason:
        case why.Sweeps():
            return t.gettext("It sweeps the table: a scopa, worth a point.")
        case why.AceTakesAll():
            return t.gettext("The ace takes the whole table, though that is no scopa.")
        case why.WinsPrize(card) if card in view.hand:
            return t.gettext("It gets {card} safely into your pile, which is a point.", card=say.prize(card))
        case why.WinsPrize(card):
            return t.gettext("It takes {card}, which is a point by itself.", card=say.prize(card))
        case why.Secures("primiera", count):
            return t.gettext("Your primiera reaches {count}, which nobody can now match.", count=count)
        case why.Secures("coins", count):
            # Translators: {coins} is "denari" or "quadri", without an article. Here and below.
            return t.gettext(
                "That makes {count} {coins}, so that point is safe.", count=count, coins=say.coins
            )
        case why.Secures(_, count):
            return t.gettext("That makes {count} cards, so that point is safe.", count=count)
        case why.Collects("coins", gained, count):
            return t.gettext(
                "It brings your {coins} from {before} to {count} in the race for most {coins}.",
                coins=say.coins,
                before=count - gained,
                count=count,
            )
        case why.Collects(_, gained, count):
            return t.gettext(
                "It banks {gained} cards, which makes {count} in the race for most cards.",
                gained=gained,
                count=count,
            )
        case why.LastCapture():
            return t.gettext("It keeps the last capture for you, and with it whatever is left on the table.")


def _combination(reason: why.Combination, say: Phrases) -> str:
    t = say.t
    match reason:
        case why.LiftsPrimiera(None, after):
            return t.gettext("It gives you all four suits, so your primiera counts: {after}.", after=after)
        case why.LiftsPrimiera(before, after):
            return t.gettext("It lifts your primiera from {before} to {after}.", before=before, after=after)
        case why.BuildsPrimiera(cards):
            return t.ngettext(
                "It banks {cards}, worth {points} towards your primiera.",
                "It banks {cards}, each worth {points} towards your primiera.",
                len(cards),
                cards=say.cards(cards),
                points=PRIMIERA_POINTS[cards[0].value],
            )
        case why.DeniesPrimiera(card):
            return t.gettext(
                "It banks {card}, which an opponent could have used for the primiera.", card=say.card(card)
            )
        case why.ScoresRun(points):
            return t.gettext("It gives you a Napola worth {points} points.", points=points)
        case why.RunInReach(missing):
            return t.gettext(
                "It brings a Napola within reach: you then need only {cards}.", cards=say.cards(missing)
            )
        case why.BlocksRun(card):
            return t.gettext("It banks {card}, which an opponent's Napola needed.", card=say.card(card))


def _safety(reason: why.Safety, view: View, say: Phrases) -> str:
    t = say.t
    match reason:
        case why.Unsweepable(total) if not view.rules.game.takes_equal:
            return t.gettext(
                "It leaves {total} on the table, and no card makes fifteen with all of that.", total=total
            )
        case why.Unsweepable(total):
            return t.gettext("It leaves {total} on the table, which no card can sweep.", total=total)
        case why.SweepersSeen(total, value):
            # Translators: {any_card} is like "un 6" or "una donna". Here and below.
            return t.gettext(
                "It leaves {total}, which only {any_card} can sweep, and you have seen all four.",
                total=total,
                any_card=say.any_card(value),
            )
        case why.RivalRisksScopa(own_chance=0):
            return _rival_sweep(reason, view, say)
        case why.RivalRisksScopa(rival, _, _, outs, own_outs, chance, own_chance):
            # Translators: {outs} is a number of cards, from 2 to 4.
            return t.ngettext(
                "Only {n} unseen card can sweep what it leaves, whereas {move} leaves a scopa for {outs} "
                "(a risk of {own_chance} against {chance}).",
                "Only {n} unseen cards can sweep what it leaves, whereas {move} leaves a scopa for {outs} "
                "(a risk of {own_chance} against {chance}).",
                own_outs,
                outs=outs,
                move=say.move(rival, view),
                chance=say.percent(chance),
                own_chance=say.percent(own_chance),
            )
        case why.NoReply():
            return t.gettext(
                "No unseen card can capture what it leaves, so the next player must lay one down."
            )


def _rival_sweep(risk: why.RivalRisksScopa, view: View, say: Phrases) -> str:
    values = {
        "move": say.move(risk.rival, view),
        "total": risk.total,
        "any_card": say.any_card(risk.value),
        "often": say.often(risk.chance),
    }
    if not view.rules.game.takes_equal:
        return say.t.gettext(
            "It is safer than {move}, which leaves {total}: {any_card} makes that fifteen for a scopa, "
            "and the next player holds one {often}.",
            **values,
        )
    return say.t.gettext(
        "It is safer than {move}, which leaves {total}: {any_card} sweeps that, "
        "and the next player holds one {often}.",
        **values,
    )


def _denial(reason: why.Denial, view: View, say: Phrases) -> str:
    t = say.t
    match reason:
        case why.RivalExposes(rival, card, chance) if card == rival.card:
            return t.gettext(
                "It keeps {card} off the table, where the next player could take it {often}.",
                card=say.card(card),
                often=say.often(chance),
            )
        case why.RivalExposes(rival, card, chance, own_chance):
            values = {"move": say.move(rival, view), "card": say.card(card)}
            if not own_chance:
                return t.gettext(
                    "It gives away less than {move}, which lets the next player take {card} {often}.",
                    often=say.often(chance),
                    **values,
                )
            return t.gettext(
                "It lets the next player take {card} less often than {move} ({own_chance} against {chance}).",
                chance=say.percent(chance),
                own_chance=say.percent(own_chance),
                **values,
            )
        case why.RivalFeeds(rival, cards, "primiera"):
            return t.gettext(
                "It leaves nothing for {any_card} to take, whereas {move} could let the next player "
                "bank one for the primiera.",
                move=say.move(rival, view),
                any_card=say.any_card(cards[0].value),
            )
        case why.RivalFeeds(rival, cards):
            return t.gettext(
                "It leaves nothing for {card} to take, whereas {move} could let the next player "
                "bank that card.",
                move=say.move(rival, view),
                card=say.card(cards[0]),
            )
        case why.RivalOffersMore(rival, count, _, 0) if count > 1:
            return t.gettext(
                "Unlike {move}, it gives the next player no way to take {count} or more cards at once.",
                move=say.move(rival, view),
                count=count,
            )
        case why.RivalOffersMore(rival, count, chance, own_chance):
            return t.ngettext(
                "It gives the next player a capture less often than {move} ({own_chance} against {chance}).",
                "It lets the next player take {n} or more cards at once less often than {move} "
                "({own_chance} against {chance}).",
                count,
                move=say.move(rival, view),
                chance=say.percent(chance),
                own_chance=say.percent(own_chance),
            )


def _plan(reason: why.Plan, view: View, say: Phrases) -> str:
    t = say.t
    match reason:
        case why.Keeps(card, category) if CATEGORIES[category].prize:
            return t.gettext(
                "It holds back {card}, which is a point by itself and may still capture.",
                card=say.prize(card),
            )
        case why.Keeps(card, category):
            # Translators: {stake} is like "la primiera" or "il punto dei denari".
            return t.gettext(
                "It holds back {card}, which counts towards {stake} and may still capture.",
                card=say.card(card),
                stake=say.point(category),
            )
        case why.AwaitsMatch(card, played):
            return t.gettext(
                "It holds back {card}, which may yet find a match, while no other hand can match {played}.",
                card=say.card(card),
                played=say.card(played),
            )
        case why.Prepares(card, taken) if len(taken) > MOST_CARDS_NAMED:
            return t.gettext(
                "On your next turn {card} can take {count} cards, if they are still there.",
                card=say.card(card),
                count=len(taken),
            )
        case why.Prepares(card, taken):
            return t.ngettext(
                "On your next turn {card} can take {cards}, if that is still there.",
                "On your next turn {card} can take {cards}, if they are still there.",
                len(taken),
                card=say.card(card),
                cards=say.cards(taken),
            )
        case why.KeepsOptions(rival, count):
            return t.gettext(
                "It keeps more options open than {move}: {count} of your cards could then capture.",
                move=say.move(rival, view),
                count=count,
            )
        case why.CanWait(card, target):
            return t.gettext(
                "No unseen card can take {target}, so {card} can do that later.",
                target=say.card(target),
                card=say.card(card),
            )
        case why.SetsTrap(value, card):
            return t.gettext(
                "It sets a trap: if the next player captures with {any_card}, {card} sweeps what is left.",
                any_card=say.any_card(value),
                card=say.card(card),
            )
        case why.PartnerMaySweep():
            return t.gettext(
                "The next player must lay a card on the empty table, and your partner may sweep it."
            )
