"""The arena's games as records in a folder, each named after how it went for the first player."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from scopa.rules.errors import ScopaError
from scopa.rules.match import Match
from scopa.rules.options import Side
from scopa.rules.record import Record

LONGEST_NAME = 16


def prepare(folder: Path) -> None:
    with _explained(folder):
        if folder.is_file():
            raise _unsaved(folder, "It is a file, not a folder")
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.glob("shuffle-*.json")):
            raise _unsaved(folder, "It holds the games of another run")


def save(
    folder: Path, shuffle: int, match: Match, players: Sequence[str], first: Side, winner: Side | None
) -> None:
    """`first` is the side of the first of the `players`."""
    a, b = (f"{title} {name[:LONGEST_NAME]}" for title, name in zip("AB", players, strict=True))
    names = tuple(a if match.rules.side(seat) == first else b for seat in range(match.rules.players))
    result = "tied" if winner is None else "won" if winner == first else "lost"
    with _explained(folder):
        path = folder / f"shuffle-{shuffle:04}-side-{first}-{result}.json"
        path.write_text(json.dumps(Record(match, names).to_dict()), encoding="utf-8")


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _unsaved(folder, error.strerror) from None


def _unsaved(folder: Path, cause: str | None) -> ScopaError:
    sentence = "The games can't be saved in {folder}. {cause}."
    return ScopaError("not_saved", sentence, folder=repr(str(folder)), cause=cause)
