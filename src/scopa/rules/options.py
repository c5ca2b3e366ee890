"""The rules object: who plays, to how many points, and with which house rules."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from scopa.rules.cards import DECK, RE_BELLO
from scopa.rules.categories import STANDARD_CATEGORIES, Category, coins, prize, run
from scopa.rules.errors import N_, RulesError, quoted
from scopa.rules.games import AceSweeps, Game, MakeFifteen

Seat: TypeAlias = int
Side: TypeAlias = int

HIGHEST_TARGET = 101


class Switch(NamedTuple):
    """A house rule: its name, the category that it adds, and the hooks that it overrides."""

    name: str
    scores: Category | None
    plays: type[Game] | None


def _switch(name: str, scores: Category | None = None, plays: type[Game] | None = None) -> bool:
    return field(default=False, metadata={"switch": Switch(name, scores, plays)})


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Standard Scopa unless told otherwise. A combination that can't be played is refused."""

    players: int = 2
    target: int = 11
    hand: int = 3
    napola: bool = _switch("Napola", scores=run(coins(DECK)))
    re_bello: bool = _switch("Re bello", scores=prize(RE_BELLO))
    ace_sweeps: bool = _switch("Asso piglia tutto", plays=AceSweeps)
    fifteen: bool = _switch("Scopa a 15", plays=MakeFifteen)

    def __post_init__(self) -> None:
        self._check("players", (2, 3, 4), "2, 3, 4")
        self._check("target", tuple(range(1, HIGHEST_TARGET + 1)), f"1…{HIGHEST_TARGET}")
        self._check("hand", (3, 9, 10), "3, 9, 10")
        for switch in SWITCHES:
            self._check(switch, (False, True), "true, false")
        if self.hand > 3 and self.players != 4:
            raise RulesError("scopone_needs_four", N_("Scopone deals the whole deck to four players."))
        if self.fifteen and self.ace_sweeps:
            raise RulesError(
                "fifteen_excludes_ace",
                N_("In Scopa a 15 every capture must make 15, so an ace can't take everything."),
            )

    def _check(self, key: str, allowed: tuple[int, ...], wording: str) -> None:
        value = getattr(self, key)
        if type(value) is not type(allowed[0]) or value not in allowed:
            raise RulesError(
                "bad_rule",
                N_("The rule {key} can't be {value}. It takes: {allowed}."),
                key=key,
                value=quoted(value),
                allowed=wording,
            )

    @staticmethod
    def from_dict(keys: Mapping[str, Any]) -> "Rules":
        """A missing key has its default; an unknown one is an error."""
        for key in keys:
            if key not in _DEFAULTS:
                raise RulesError(
                    "unknown_rule",
                    N_("There is no rule {key}. The rules are: {known}."),
                    key=quoted(key),
                    known=", ".join(_DEFAULTS),
                )
        return Rules(**keys)

    def to_dict(self) -> dict[str, int | bool]:
        """The players, the target, and whichever house rules are on."""
        changed = {key: getattr(self, key) for key, usual in _DEFAULTS.items() if getattr(self, key) != usual}
        return {"players": self.players, "target": self.target} | changed

    @property
    def game(self) -> Game:
        return _game(_switch_settings(self))

    @property
    def sides(self) -> int:
        return 3 if self.players == 3 else 2

    def side(self, seat: Seat) -> Side:
        return seat % self.sides

    @property
    def opening_size(self) -> int:
        return 0 if self.hand == 10 else 4

    @property
    def plays(self) -> int:
        """How many cards are played in one deal."""
        return len(DECK) - self.opening_size


SWITCHES: dict[str, Switch] = {each.name: each.metadata["switch"] for each in fields(Rules) if each.metadata}
_switch_settings = attrgetter(*SWITCHES)
_ADDED = [(key, switch.scores) for key, switch in SWITCHES.items() if switch.scores]
# Every category of any game, in the order of the score sheet, where runs come last.
CATEGORIES = STANDARD_CATEGORIES | dict(sorted(_ADDED, key=lambda entry: bool(entry[1].run)))


@cache
def _game(settings: tuple[bool, ...]) -> Game:
    on = dict(zip(SWITCHES, settings, strict=True))
    hooks = [switch.plays for key, switch in SWITCHES.items() if on[key] and switch.plays]
    combined: type[Game] = type("Game", (*hooks, Game), {})
    return combined({key: category for key, category in CATEGORIES.items() if on.get(key, True)})


STANDARD = Rules()
_DEFAULTS = asdict(STANDARD)
