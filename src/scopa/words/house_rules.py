"""The names of the games and house rules, and why two of them don't go together."""

from itertools import combinations
from typing import NamedTuple

from scopa.rules.errors import N_, RulesError
from scopa.rules.options import Rules
from scopa.rules.switches import SWITCHES
from scopa.words.cards import Names
from scopa.words.translator import Translator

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
    "ace_scopa": N_(
        "An ace takes the whole table, and that is a scopa. If an ace lies there, it takes only that."
    ),
    "last_scopa": N_("Clearing the table with the deal’s last card is a scopa too."),
    "fewest": N_("When a card could take several sets, it must take one with the fewest cards."),
    "sevens": N_("In place of the primiera, the most sevens score; if level, the most sixes, then aces."),
    "all_coins": N_("A side that takes all ten {coins} in a deal wins the match."),
    "escoba": N_("Spain’s game: captures make 15, and the most sevens score."),
    "cirulla": N_("Liguria’s game: three ways to capture, and hands declared for points."),
}


class _Sweep(NamedTuple):
    """A game's own words for a scopa. `row` is its row of the score sheet."""

    row: str
    cry: str
    one: str
    many: str
    late: str
    risk: str


class _NamedGame(NamedTuple):
    target: int = 11
    guide: str = "more-games"
    sweep: _Sweep | None = None


# These are picked with one tap. The other switches are one step further in.
_GAMES = {
    "scopone": _NamedGame(),
    "scientifico": _NamedGame(),
    "fifteen": _NamedGame(),
    "escoba": _NamedGame(
        21,
        "escoba",
        _Sweep(
            "escobas",
            N_("Escoba!"),
            N_("{n} escoba"),
            N_("{n} escobas"),
            N_("The last play of a deal is never an escoba."),
            N_("Risk of an escoba"),
        ),
    ),
    "cirulla": _NamedGame(51, "cirulla"),
}


def sweep_row(rules: Rules) -> str:
    own = (game.sweep.row for key, game in _GAMES.items() if game.sweep and getattr(rules, key, False))
    return next(own, "scope")


def house_rules(names: Names) -> dict[str, dict[str, object]]:
    """`HouseRule` in js/lib/words.js describes them."""
    return {
        key: {
            "name": names.t.gettext(name),
            "note": names.t.gettext(_NOTES[key], coins=names.coins),
            "rules": rules,
            "includes": _included(key),
            **({"game": _game_words(_GAMES[key], names.t)} if key in _GAMES else {}),
        }
        for key, (name, rules) in _PRESETS.items()
    }


def _included(key: str) -> list[str]:
    if key not in SWITCHES:
        return []
    return [other for other in (*SWITCHES[key].includes, *_PRESETS[key][1]) if other != key]


def _game_words(game: _NamedGame, t: Translator) -> dict[str, object]:
    words: dict[str, object] = {"target": game.target, "guide": game.guide}
    if game.sweep:
        row, *sentences = game.sweep
        words["sweep"] = _Sweep(row, *(t.gettext(each, n="{n}") for each in sentences))._asdict()
    return words


def clashes(t: Translator) -> list[tuple[str, str, str]]:
    """Each two house rules that are refused together, and the reason. No other combination is refused."""
    found = []
    for one, other in combinations(_PRESETS, 2):
        try:
            Rules.from_dict(_PRESETS[one][1] | _PRESETS[other][1])
        except RulesError as error:
            found.append((one, other, t.explain(error)))
    return found
