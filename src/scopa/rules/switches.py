"""The house rules: what each scores, and how it changes the play. `Rules` has a field for each."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from scopa.rules.cards import DECK, RE_BELLO
from scopa.rules.categories import SEVENS, STANDARD_CATEGORIES, Category, coins, prize, run
from scopa.rules.cirulla import GRANDE, PICCOLA, Cirulla
from scopa.rules.errors import N_
from scopa.rules.escoba import Escoba
from scopa.rules.games import Game


class Switch(NamedTuple):
    """It adds the categories that it `scores`, `sets` attributes of `Game`, or `plays` by its own hooks."""

    name: str
    scores: Mapping[str, Category] = {}
    replaces: str | None = None
    sets: Mapping[str, bool] = {}
    plays: type[Game] | None = None
    includes: tuple[str, ...] = ()


SWITCHES = {
    "napola": Switch("Napola", scores={"napola": run(coins(DECK))}),
    "re_bello": Switch("Re bello", scores={"re_bello": prize(RE_BELLO)}),
    "ace_sweeps": Switch("Asso piglia tutto", sets={"ace_sweeps": True}),
    "fifteen": Switch("Scopa a 15", sets={"takes_equal": False, "makes_fifteen": True}),
    "ace_scopa": Switch(N_("An ace’s sweep scores"), sets={"ace_sweep_scores": True}),
    "last_scopa": Switch(N_("Scopa on the last play"), sets={"last_play_scores": True}),
    "fewest": Switch(N_("Fewest cards"), sets={"takes_fewest": True}),
    "sevens": Switch(N_("Most sevens"), scores={"sevens": SEVENS}, replaces="primiera"),
    "all_coins": Switch(N_("All ten coins win"), sets={"all_coins_win": True}),
    "escoba": Switch("Escoba", plays=Escoba, includes=("fifteen", "sevens")),
    "cirulla": Switch(
        "Cirulla",
        scores={"piccola": PICCOLA, "grande": GRANDE},
        plays=Cirulla,
        includes=("ace_sweeps", "ace_scopa", "all_coins"),
    ),
}
# The switches that can't both be on, with the error's code and its reason.
CONFLICTS = {
    ("escoba", "cirulla"): ("two_games", N_("Escoba and Cirulla are different games. Choose one.")),
    ("fifteen", "ace_sweeps"): (
        "fifteen_excludes_ace",
        N_("In Scopa a 15 every capture must make 15, so an ace can't take everything."),
    ),
    ("escoba", "ace_sweeps"): (
        "fifteen_excludes_ace",
        N_("In Escoba every capture must make 15, so an ace can't take everything."),
    ),
    ("cirulla", "fifteen"): (
        "cirulla_excludes_fifteen",
        N_("In Cirulla, making 15 is one way to capture among three, so it can't be the only one."),
    ),
    ("cirulla", "napola"): (
        "cirulla_excludes_napola",
        N_("Cirulla already scores the run from the ace, as the piccola."),
    ),
}

_ADDED = [entry for switch in SWITCHES.values() for entry in switch.scores.items()]
# Every category of any game, in the order of the score sheet: races, then prizes, then runs.
CATEGORIES = STANDARD_CATEGORIES | dict(
    sorted(_ADDED, key=lambda entry: (bool(entry[1].run), not entry[1].is_race))
)


@cache
def game_with(settings: tuple[bool, ...]) -> Game:
    """`settings` says of each switch, in order, whether it is on."""
    chosen = [key for key, is_on in zip(SWITCHES, settings, strict=True) if is_on]
    on = [SWITCHES[each] for key in chosen for each in (key, *SWITCHES[key].includes)]
    attributes = {name: value for switch in on for name, value in switch.sets.items()}
    combined: type[Game] = type("Game", (*(switch.plays for switch in on if switch.plays), Game), attributes)
    scored = set(STANDARD_CATEGORIES).union(*(switch.scores for switch in on))
    scored -= {switch.replaces for switch in on}
    return combined({key: category for key, category in CATEGORIES.items() if key in scored})
