"""The score sheet of every game, as data, so that the scorekeeper needs no rules of its own."""

from functools import cache
from itertools import product

from scopa.rules.cards import DECK
from scopa.rules.categories import SHORTEST_RUN, Category
from scopa.rules.errors import RulesError
from scopa.rules.options import Rules
from scopa.rules.switches import SWITCHES
from scopa.words.house_rules import sweep_row

# Each takes two cards out of play, or more.
MOST_SCOPE = len(DECK) // 2


def _award(key: str, category: Category) -> dict[str, object]:
    counts = range(SHORTEST_RUN, len(category.run) + 1) if category.run else [1]
    kind = "run" if category.run else "prize" if category.prize else "race"
    return {"key": key, "title": key, "kind": kind, "points": sorted(set(map(category.points, counts)))}


def _tally(key: str, title: str, points: int, most: int) -> dict[str, object]:
    return {"key": key, "title": title, "kind": "tally", "points": [points], "most": most}


def rows(rules: Rules) -> list[dict[str, object]]:
    """`Row` in js/score/sums.js describes them."""
    game, hands = rules.game, rules.plays // rules.hand
    outright: dict[str, object] = {"key": "outright", "title": "outright", "kind": "win", "points": [1]}
    return [
        *(_award(key, category) for key, category in game.categories.items()),
        _tally("scope", sweep_row(rules), 1, MOST_SCOPE),
        *(_tally(f"declared_{points}", "declared", points, hands) for points in game.declaration_points),
        *([outright] if game.all_coins_win else []),
    ]


@cache
def sheets() -> dict[str, object]:
    """The switches, read as a binary number, pick one of `games`, which is a place in `sheets`.

    Rules that can't be played have no rows.
    """
    distinct: list[list[dict[str, object]]] = []
    games = []
    for settings in product((False, True), repeat=len(SWITCHES)):
        try:
            sheet = rows(Rules.from_dict(dict(zip(SWITCHES, settings, strict=True))))
        except RulesError:
            sheet = []
        if sheet not in distinct:
            distinct.append(sheet)
        games.append(distinct.index(sheet))
    return {"sheets": distinct, "games": games}
