"""The name of each of the coach's ideas."""

from scopa.rules.errors import N_
from scopa.words.phrases import Phrases

_TITLES = {
    "sweep": N_("Sweep the table"),
    "settebello": N_("Take the settebello"),
    "sevens": N_("Count the sevens"),
    "primiera": N_("The best of each suit"),
    # Translators: {coins} is "denari" or "quadri", without an article.
    "coins": N_("Collect {coins}"),
    "cards": N_("Take more cards"),
    "most_sevens": N_("Sevens, then sixes"),
    "napola": N_("Mind the Napola"),
    "piccola": N_("Mind the piccola"),
    "grande": N_("Mind the grande"),
    "all_coins": N_("All ten {coins} win"),
    "ace": N_("The ace sweeps"),
    "no_fifteen": N_("Leave no fifteen"),
    "declared": N_("Use the declarations"),
    "calculated_risk": N_("Some risks are worth taking"),
    "no_sweep": N_("Leave no scopa"),
    "count_sweepers": N_("Leave a safe total"),
    "no_seven": N_("Avoid building a seven"),
    "good_card": N_("Keep your good cards"),
    "guard": N_("Leave no good card behind"),
    "dead_card": N_("Lay what is hard to match"),
    "no_sums": N_("Offer no sums"),
    "leave_little": N_("Leave little to take"),
    "read_the_play": N_("Read their play"),
    "can_wait": N_("A safe capture can wait"),
    "pair": N_("Lay one of a pair"),
    "set_up": N_("Prepare your next capture"),
    "trap": N_("Set a trap"),
    "keep_options": N_("Keep the more useful card"),
    "help_partner": N_("Play for your partner"),
    "keep_pairs": N_("Keep the pairs"),
    "break_pairs": N_("Break the pairs"),
    "last_capture": N_("Take the last capture"),
    "last_hand": N_("Count the last hand"),
    "match": N_("Play to the score"),
    "settled": N_("Know what is settled"),
    "open_point": N_("Know what is still open"),
    "gone": N_("Remember what is gone"),
}


def title(key: str, say: Phrases) -> str:
    return say.t.gettext(_TITLES[key], coins=say.coins)
