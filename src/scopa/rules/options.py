"""The rules object: who plays, to how many points, and with which house rules."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from operator import attrgetter
from typing import Any, TypeAlias

from scopa.rules.cards import DECK
from scopa.rules.errors import N_, RulesError, quoted
from scopa.rules.games import Game
from scopa.rules.switches import CONFLICTS, SWITCHES, game_with

Seat: TypeAlias = int
Side: TypeAlias = int

HIGHEST_TARGET = 101


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Standard Scopa unless told otherwise. A combination that can't be played is refused."""

    players: int = 2
    target: int = 11
    hand: int = 3
    napola: bool = False
    re_bello: bool = False
    ace_sweeps: bool = False
    fifteen: bool = False
    ace_scopa: bool = False
    last_scopa: bool = False
    fewest: bool = False
    sevens: bool = False
    all_coins: bool = False
    escoba: bool = False
    cirulla: bool = False

    def __post_init__(self) -> None:
        self._check("players", (2, 3, 4), "2, 3, 4")
        self._check("target", tuple(range(1, HIGHEST_TARGET + 1)), f"1…{HIGHEST_TARGET}")
        self._check("hand", (3, 9, 10), "3, 9, 10")
        for switch in SWITCHES:
            self._check(switch, (False, True), "true, false")
        if self.hand > 3 and self.players != 4:
            raise RulesError("scopone_needs_four", N_("Scopone deals the whole deck to four players."))
        for (one, other), conflict in CONFLICTS.items():
            if getattr(self, one) and getattr(self, other):
                raise RulesError(*conflict)
        if self.hand > 3 and self.game.declares:
            raise RulesError(
                "declares_three", N_("Cirulla's hands have three cards, so it can't be Scopone.")
            )
        if self.ace_scopa and not self.game.ace_sweeps:
            sentence = N_("An ace's sweep can score only where an ace sweeps: turn on Asso piglia tutto too.")
            raise RulesError("ace_scopa_needs_sweeps", sentence)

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
        return game_with(_switch_settings(self))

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


_switch_settings = attrgetter(*SWITCHES)
STANDARD = Rules()
_DEFAULTS = asdict(STANDARD)
