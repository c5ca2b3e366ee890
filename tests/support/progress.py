"""Kept games for the progress page to draw."""

import json

DAY = 24 * 3600 * 1000
NEW_YEAR = 1_798_761_600_000


def script(page, name):
    """The address of one of the page's modules."""
    return page.evaluate("document.querySelector('script[type=module]').src").split("/js/")[0] + f"/js/{name}"


def call(page, module, function, *arguments):
    run = "async ([module, name, given]) => (await import(module))[name](...given)"
    return page.evaluate(run, [script(page, module), function, list(arguments)])


def figures(rating=1200, **tables):
    """Of a match of four deals."""
    return {
        "deals": 4,
        "rating": rating and {"rating": rating, "error": 200, "weight": 18},
        "points": {"cards": [3, 1, 4], "coins": [1, 2, 4], "scope": [2, 5, 4]},
        "ideas": {"coins": [3, 0.9], "no_sweep": [2, 1.5]},
        "dealt": {"sevens": [7, 7, 3.4], "settebello": [2, 2, 1], "coins": [18, 18, 6.7]},
    } | tables


def game(day, **changes):
    return {
        "id": f"table{day}",
        "at": NEW_YEAR + day * DAY,
        "seat": 0,
        "kind": "match",
        "against": "medium",
        "rated": True,
        "names": ["Ada", "Hops"],
        "rules": {"players": 2, "target": 11},
        "scores": [11, 7],
        "winner": 0,
        "resigned": None,
        "deals": 4,
        "date": None,
        "figures": figures(),
    } | changes


def keep(page, games, record=None):
    """As another tab would, so that the page hears of them."""
    put = """async ([module, games, record]) => {
      const { changeGames, putGame } = await import(module);
      await changeGames((stores) => JSON.parse(games).forEach((game) => putGame(stores, game, record)));
    }"""
    page.evaluate(put, [script(page, "history/games.js"), json.dumps(games), record])
