"""The names of the games and house rules."""

from scopa.rules.options import SWITCHES
from scopa.words.cards import Names

# The rules that each choice sets.
_PRESETS: dict[str, dict[str, int]] = {
    "three": {"players": 3},
    "scopone": {"players": 4, "hand": 9},
    "scientifico": {"players": 4, "hand": 10},
    **{key: {key: True} for key in SWITCHES},
}


def house_rules(names: Names) -> dict[str, dict[str, object]]:
    """Each way of playing other than the standard one, with a line that explains it."""
    t, coins = names.t, names.coins
    rules = {
        "three": (
            t.gettext("Three players"),
            t.gettext("Everyone plays alone; a point goes to the one with most."),
        ),
        "scopone": ("Scopone", t.gettext("Partners, nine cards each, all dealt at once.")),
        "scientifico": ("Scopone scientifico", t.gettext("Partners, ten cards each and an empty table.")),
        "napola": (
            "Napola",
            t.gettext(
                "Ace, 2 and 3 of {coins} score 3, and 1 more for each that follows in order.", coins=coins
            ),
        ),
        "re_bello": ("Re bello", t.gettext("The king of {coins} scores 1.", coins=coins)),
        "ace_sweeps": (
            "Asso piglia tutto",
            t.gettext(
                "An ace takes the whole table, which is no scopa. If an ace lies there, it takes only that."
            ),
        ),
        "fifteen": ("Scopa a 15", t.gettext("Your card and the cards it takes must add up to 15.")),
    }
    return {
        key: {"name": name, "note": note, "rules": _PRESETS[key], "replacesCapture": key == "fifteen"}
        for key, (name, note) in rules.items()
    }
