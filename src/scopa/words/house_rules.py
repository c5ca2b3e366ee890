"""The names of the games and house rules."""

from scopa.rules.errors import N_
from scopa.rules.options import Rules
from scopa.rules.switches import SWITCHES
from scopa.words.cards import Names

# Each way of playing other than the standard one: its name, and the rules that it sets.
_PRESETS: dict[str, tuple[str, dict[str, int]]] = {
    "three": (N_("Three players"), {"players": 3}),
    "scopone": ("Scopone", {"players": 4, "hand": 9}),
    "scientifico": ("Scopone scientifico", {"players": 4, "hand": 10}),
    **{key: (switch.name, {key: True}) for key, switch in SWITCHES.items()},
    "ace_scopa": (SWITCHES["ace_scopa"].name, {"ace_sweeps": True, "ace_scopa": True}),
}
_NOTES = {
    "three": N_("Everyone plays alone; a point goes to the one with most."),
    "scopone": N_("Partners, nine cards each, all dealt at once."),
    "scientifico": N_("Partners, ten cards each and an empty table."),
    "napola": N_("Ace, 2 and 3 of {coins} score 3, and 1 more for each that follows in order."),
    "re_bello": N_("The king of {coins} scores 1."),
    "ace_sweeps": N_(
        "An ace takes the whole table, which is no scopa. If an ace lies there, it takes only that, "
        "and taking a lone ace is a scopa."
    ),
    "fifteen": N_("Your card and the cards it takes must add up to 15."),
    "ace_scopa": N_("When an ace takes the whole table, that is a scopa."),
    "last_scopa": N_("Clearing the table with the deal’s last card is a scopa too."),
    "fewest": N_("When a card could take several sets, it must take one with the fewest cards."),
    "sevens": N_("In place of the primiera, the most sevens score; if level, the most sixes, then aces."),
    "all_coins": N_("A side that takes all ten {coins} in a deal wins the match."),
    "escoba": N_("Spain’s game: captures make 15, and the most sevens score."),
    "cirulla": N_("Liguria’s game: three ways to capture, and hands declared for points."),
}


def house_rules(names: Names) -> dict[str, dict[str, object]]:
    return {
        key: {
            "name": names.t.gettext(name),
            "note": names.t.gettext(_NOTES[key], coins=names.coins),
            "rules": rules,
            "replacesCapture": not Rules.from_dict(rules).game.takes_equal,
        }
        for key, (name, rules) in _PRESETS.items()
    }
