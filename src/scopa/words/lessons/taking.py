"""Lessons on what to put in the pile."""

from scopa.coach.ideas import taking
from scopa.rules.cards import total
from scopa.rules.view import View
from scopa.words.lessons.wording import wording
from scopa.words.phrases import Phrases

# From this many cards on, the 21 that win the point are in sight.
NEARLY_HALF = 14


@wording.register
def _sweep(idea: taking.Sweep, view: View, say: Phrases) -> str:
    # Translators: {rank} is like "il 4" or "la donna". Here and in the other lessons.
    values = {"rank": say.rank(idea.card.value), "total": idea.total}
    if idea.total != idea.card.value:
        return say.t.gettext(
            "Always add up the table first: it totals {total}, so {rank} makes fifteen and a scopa.", **values
        )
    if idea.count == 1:
        return say.t.gettext(
            "Always take a lone card when you can: clearing the table is a scopa, worth a point."
        )
    return say.t.gettext(
        "Always add up the table first: it totals {total}, so {rank} sweeps it for a scopa.", **values
    )


@wording.register
def _prize(idea: taking.TakePrize, view: View, say: Phrases) -> str:
    card = say.prize(idea.card)
    if idea.card in view.hand:
        return say.t.gettext(
            "Capture with {card} while you can: it goes into your pile, and is a point by itself.", card=card
        )
    return say.t.gettext("Take {card} while you can: that one card is a point by itself.", card=card)


@wording.register
def _sevens(idea: taking.TakeSevens, view: View, say: Phrases) -> str:
    return say.t.ngettext(
        "Go for sevens, the best cards for the primiera: this wins your first.",
        "Go for sevens, the best cards for the primiera: this gives you {n} out of 4.",
        idea.count,
    )


@wording.register
def _most_sevens(idea: taking.MostSevens, view: View, say: Phrases) -> str:
    if idea.card.value == 7:
        return say.t.ngettext(
            "Go for sevens: whoever takes the most wins a point, and this is your first.",
            "Go for sevens: whoever takes the most wins a point, and this gives you {n} out of 4.",
            idea.count,
        )
    return say.t.ngettext(
        "If the sevens end level, the sixes decide that point: this wins your first 6.",
        "If the sevens end level, the sixes decide that point: this gives you {n} sixes.",
        idea.count,
    )


@wording.register
def _best_of_suit(idea: taking.BestOfSuit, view: View, say: Phrases) -> str:
    card = say.card(idea.card)
    if idea.denies:
        return say.t.gettext(
            "Win the cards that an opponent needs: {card} would improve their primiera.", card=card
        )
    return say.t.gettext(
        "The primiera counts your best card in each suit, and {card} improves yours.", card=card
    )


@wording.register
def _coins(idea: taking.TakeCoins, view: View, say: Phrases) -> str:
    if idea.safe:
        return say.t.gettext(
            "Count your {coins}: this makes {count}, and nobody can take that point from you.",
            coins=say.coins,
            count=idea.count,
        )
    return say.t.ngettext(
        "Go for {coins}: whoever takes the most wins a point, and this is your first.",
        "Go for {coins}: whoever takes the most wins a point, and this brings you to {n}.",
        idea.count,
        coins=say.coins,
    )


@wording.register
def _with_coin(idea: taking.CaptureWithCoin, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Given the choice, capture with {coins}: the card that you play goes into your pile too.",
        coins=say.coins,
    )


@wording.register
def _cards(idea: taking.TakeCards, view: View, say: Phrases) -> str:
    if idea.safe:
        return say.t.gettext(
            "Count your cards: this makes {count}, and the point for most cards is yours.", count=idea.count
        )
    if not idea.rival_gained and view.rules.sides == 2 and idea.count >= NEARLY_HALF:
        return say.t.gettext(
            "Every card counts now: 21 win a point, and this capture brings you to {count}.", count=idea.count
        )
    if not idea.rival_gained:
        return say.t.gettext(
            "Capture when you can: whoever takes the most cards wins a point, "
            "and this brings you to {count}.",
            count=idea.count,
        )
    return say.t.gettext(
        "Choose the bigger capture, {gained} cards instead of {other}: "
        "whoever takes the most cards wins a point.",
        gained=idea.gained,
        other=idea.rival_gained,
    )


@wording.register
def _sum(idea: taking.TakeSum, view: View, say: Phrases) -> str:
    values = {"rank": say.rank(idea.card.value), "sum": say.sum(idea.taken), "gained": idea.gained}
    if view.rules.game.takes_equal and total(idea.taken) != idea.card.value:
        return say.t.gettext(
            "Look for fifteens too: {rank} makes one with {sum}, and that wins {gained} cards.", **values
        )
    return say.t.gettext(
        "Look for sums, which fill your pile faster: {rank} takes {sum}, and that wins {gained} cards.",
        **values,
    )


@wording.register
def _run(idea: taking.BuildRun, view: View, say: Phrases) -> str:
    card = say.card(idea.card)
    if idea.points:
        return say.t.gettext(
            "Each card of a Napola is a point: with {card}, yours is worth {points}.",
            card=card,
            points=idea.points,
        )
    return say.t.gettext(
        "The ace, 2 and 3 of {coins} make a Napola, worth three points: win {rank} now.",
        coins=say.coins,
        rank=say.rank(idea.card.value),
    )


@wording.register
def _block(idea: taking.BlockRun, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "One missing card stops a Napola: win {card}, which an opponent needs.", card=say.card(idea.card)
    )


@wording.register
def _piccola(idea: taking.BuildPiccola, view: View, say: Phrases) -> str:
    if idea.points:
        return say.t.gettext(
            "Each card of the piccola is a point: with {card}, yours is worth {points}.",
            card=say.card(idea.card),
            points=idea.points,
        )
    return say.t.gettext(
        "The ace, 2 and 3 of {coins} make the piccola, worth three points: win {rank} now.",
        coins=say.coins,
        rank=say.rank(idea.card.value),
    )


@wording.register
def _grande(idea: taking.BuildGrande, view: View, say: Phrases) -> str:
    values = {"coins": say.coins, "rank": say.rank(idea.card.value)}
    if idea.points:
        return say.t.gettext(
            "The three court cards of {coins} make the grande, worth five points: {rank} completes yours.",
            **values,
        )
    return say.t.gettext(
        "The three court cards of {coins} make the grande, worth five points: win {rank} now.", **values
    )


@wording.register
def _block_named(idea: taking.BlockPiccola | taking.BlockGrande, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "One missing card stops {point}: win {card}, which an opponent needs.",
        point=say.point(idea.key),
        card=say.card(idea.card),
    )


@wording.register
def _all_coins(idea: taking.TakeAllCoins, view: View, say: Phrases) -> str:
    if not idea.left:
        return say.t.gettext(
            "All ten {coins} win the match outright, and this gives you the last of them.", coins=say.coins
        )
    return say.t.ngettext(
        "All ten {coins} win the match outright: after this you need only one more.",
        "All ten {coins} win the match outright: after this you need only {n} more.",
        idea.left,
        coins=say.coins,
    )


@wording.register
def _stop_all_coins(idea: taking.StopAllCoins, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "An opponent could win the match with all ten {coins}: winning {card} stops that.",
        coins=say.coins,
        card=say.card(idea.card),
    )


@wording.register
def _risk(idea: taking.CalculatedRisk, view: View, say: Phrases) -> str:
    match idea.gain:
        case taking.TakePrize(card) | taking.TakeSevens(card):
            gain = say.prize(card) if card in view.rules.game.prizes else say.rank(card.value)
        case taking.TakeCoins(gained):
            gain = say.t.gettext("these {coins}", coins=say.coins) if gained > 1 else say.card(idea.best)
        case _:
            gain = say.t.gettext("these cards")
    # Translators: {gain} is like "il settebello", "questi denari" or "queste carte".
    return say.t.gettext(
        "Don't fear every scopa: winning {gain} is worth the {chance} risk of giving one away.",
        gain=gain,
        chance=say.percent(idea.chance),
    )
