"""The score sheet of every game, as data, so that the scorekeeper needs no rules of its own."""

from functools import cache
from itertools import product

from scopa.rules.cards import DECK
from scopa.rules.categories import SHORTEST_RUN, Category
from scopa.rules.errors import RulesError
from scopa.rules.options import Rules
from scopa.rules.switches import SWITCHES
from scopa.words.translator import Translator

# Each takes two cards out of play, or more.
MOST_SCOPE = len(DECK) // 2


def _award(key: str, category: Category) -> dict[str, object]:
    counts = range(SHORTEST_RUN, len(category.run) + 1) if category.run else [1]
    kind = "run" if category.run else "prize" if category.prize else "race"
    return {"key": key, "title": key, "kind": kind, "points": sorted(set(map(category.points, counts)))}


def rows(rules: Rules) -> list[dict[str, object]]:
    """`Row` in js/score/sums.js describes them."""
    scope = {"key": "scope", "title": "scope", "kind": "tally", "points": [1], "most": MOST_SCOPE}
    return [*(_award(key, category) for key, category in rules.game.categories.items()), scope]


@cache
def sheets(t: Translator) -> dict[str, object]:
    """The switches, read as a binary number, pick one of `games`, which is a place in `sheets`."""
    distinct: list[dict[str, object]] = []
    games = []
    for settings in product((False, True), repeat=len(SWITCHES)):
        sheet: dict[str, object]
        try:
            sheet = {"rows": rows(Rules.from_dict(dict(zip(SWITCHES, settings, strict=True))))}
        except RulesError as error:
            sheet = {"rows": [], "refusal": t.explain(error)}
        if sheet not in distinct:
            distinct.append(sheet)
        games.append(distinct.index(sheet))
    return {"sheets": distinct, "games": games}
