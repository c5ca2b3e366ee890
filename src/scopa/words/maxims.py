"""The ideas that set one move above another, each said of nobody.

A lesson speaks to the player about that player's cards. A review of someone else's play says this instead.
"""

from scopa.coach.counter import sevens_row
from scopa.coach.ideas.idea import Idea
from scopa.coach.ideas.leaving import PartWithGoodCard
from scopa.rules.errors import N_
from scopa.rules.options import Rules
from scopa.words.phrases import Phrases

MAXIMS = {
    "sweep": N_("Clearing the table is a scopa, worth a point."),
    "settebello": N_("A card that is a point by itself should be won while it can be."),
    "sevens": N_("Sevens are the best cards for the primiera."),
    "primiera": N_("The primiera counts the best card of each suit, so a weak suit needs a good card."),
    "coins": N_("There is a point for the most {coins}, so each one counts."),
    "cards": N_("There is a point for the most cards, so a bigger capture counts for more."),
    "napola": N_("Each card of a Napola is a point, so its low {coins} are worth building on or blocking."),
    "most_sevens": N_("There is a point for the most sevens, and if they are level the sixes decide."),
    "piccola": N_(
        "Each card of the piccola is a point, so its low {coins} are worth building on or blocking."
    ),
    "grande": N_(
        "The three court cards of {coins} are worth five points together, and one of them blocks it."
    ),
    "all_coins": N_("All ten {coins} win the match outright, which counts for more than any points."),
    "ace": N_("An ace can sweep any table that has no ace, so it pays to choose the moment."),
    "no_fifteen": N_("A table that adds up to between 5 and 14 can be swept by making fifteen."),
    "declared": N_("What the next player has declared, or hasn't, shows what is safe to leave."),
    "calculated_risk": N_("A good capture can be worth the risk of a scopa."),
    "no_sweep": N_("A table that no single card can clear gives no scopa away."),
    "count_sweepers": N_("A total is safer when the cards that would sweep it are gone."),
    "no_seven": N_("Cards that add up to a capture for a seven give the primiera away."),
    "good_card": N_("A card that could help to win a point is better kept than laid down."),
    "guard": N_("A good card left on the table is there for the next player."),
    "dead_card": N_("A card is safer to lay down when its equals are gone."),
    "no_sums": N_("Cards that add up let the next player take several at once."),
    "leave_little": N_("The fewer cards that can capture, the less the next player gets."),
    "read_the_play": N_("A player who laid a card down probably had no capture."),
    "can_wait": N_("A capture that nobody can spoil can wait for the next turn."),
    "pair": N_("When one card of a pair is laid down, the other can take it back."),
    "set_up": N_("A good move leaves something for the rest of the hand to take."),
    "trap": N_("A capture can be bait, if what it leaves can be swept."),
    "keep_options": N_("The card to keep is the one that may still capture."),
    "help_partner": N_("A good move leaves the partner a chance to sweep."),
    "keep_pairs": N_("The dealer's side keeps values in pairs, so as to capture last."),
    "break_pairs": N_("The side that did not deal breaks the pairs, to fight for the last capture."),
    "last_capture": N_("The last capture wins whatever is left on the table."),
    "last_hand": N_("In the last hand no card is a secret, so every play can be worked out."),
    "match": N_("Near the target, winning the match counts for more than the deal's points."),
}


def maxim(idea: Idea, rules: Rules, say: Phrases) -> str | None:
    key = idea.key
    if isinstance(idea, PartWithGoodCard):
        return say.t.gettext(
            "When a good card has nothing to capture, it must go some time, so the moment matters."
        )
    if key == "no_seven" and sevens_row(rules) != "primiera":
        return say.t.gettext("A seven that finds something to capture is safe in its owner's pile.")
    return say.t.gettext(MAXIMS[key], coins=say.coins) if key in MAXIMS else None
