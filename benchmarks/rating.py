"""The rating's scale, and how well it tells players apart, as the tables of docs/progress.md."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count, pairwise, product
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated, NamedTuple, TypeAlias

import typer

from benchmarks.rating_deals import PLAYERS, searched
from scopa.bots.levels import LEVELS
from scopa.coach.rating import HARDS_SHARE, MARKS, RANGE, Rating, pooled, rate, weigh
from scopa.coach.study import WATCHED, dealt

TWO = "Two players"
SCALE_DEALS, CHECK_DEALS = 240, 720
OTHER_GAMES = {
    "Napola": 60,
    "Re bello": 60,
    "Asso piglia tutto": 60,
    "Scopa a 15": 60,
    "Three players": 40,
    "Partners": 40,
    "Scopone": 20,
    "Scopone scientifico": 20,
}
TRIALS = 5000
WANTED = 0.95


class Played(NamedTuple):
    """One seat's deal. `opponent` sat next, and `margin` is over that side."""

    player: str
    opponent: str
    rating: Rating | None
    margin: int
    had_settebello: bool


Measure: TypeAlias = Callable[[Sequence[Played]], float]


def played(game: str, purpose: str, deals: int, cache: Path | None) -> list[Played]:
    found = []
    for deal, players, choices in searched(game, purpose, deals, cache):
        rules, totals = deal.board.rules, deal.board.score().points
        for seat, player in enumerate(players):
            following = (seat + 1) % rules.players
            rated = rate(weigh(*choice) for choice in choices if choice[0].seat == seat)
            margin = totals[rules.side(seat)] - totals[rules.side(following)]
            lucky = dealt(deal, seat, WATCHED["settebello"]).got > 0
            found.append(Played(player, players[following], rated, margin, lucky))
    return found


def of(deals: Iterable[Played], player: str, opponent: str | None = None) -> list[Played]:
    return [each for each in deals if each.player == player and opponent in (None, each.opponent)]


def rated(deals: Iterable[Played]) -> Rating:
    found = pooled(each.rating for each in deals)
    assert found
    return found


def by_rating(deals: Sequence[Played]) -> float:
    return rated(deals).rating


def by_results(deals: Sequence[Played]) -> float:
    return fmean(each.margin for each in deals)


def shown(deals: Sequence[Played]) -> str:
    found = rated(deals)
    return f"{found.rating:.0f} ± {RANGE * found.error:.0f}"


def draws(deals: Sequence[Played], size: int) -> list[list[Played]]:
    rng = Random(f"{deals[0].player} {deals[0].opponent} {size}")
    return [rng.choices(deals, k=size) for _ in range(TRIALS)]


def in_order(measured: Iterable[Sequence[float]]) -> float:
    """How often the levels' trials rise from the first level to the last. A tie is wrong."""
    return fmean(all(low < high for low, high in pairwise(trial)) for trial in zip(*measured, strict=True))


def ordered(deals: Sequence[Played], measure: Measure, size: int) -> float:
    return in_order([measure(drawn) for drawn in draws(of(deals, level), size)] for level in LEVELS)


def ordered_by_opponents(deals: Sequence[Played], measure: Measure, size: int) -> list[float]:
    """For each way of giving every level an opponent of its own."""
    cells = [
        [[measure(drawn) for drawn in draws(of(deals, level, opponent), size)] for opponent in PLAYERS]
        for level in LEVELS
    ]
    return [in_order(chosen) for chosen in product(*cells)]


def covered(deals: Sequence[Played], player: str, size: int) -> float:
    """How often the range holds the player's mark on the scale."""
    found = [pooled(each.rating for each in drawn) for drawn in draws(of(deals, player), size)]
    return fmean(abs(each.rating - MARKS[player]) <= RANGE * each.error for each in found if each)


def table(title: str, columns: Iterable[str], rows: dict[str, list[str]]) -> None:
    head = [title, *columns]
    print(f"\n| {' | '.join(head)} |\n{'|---' * len(head)}|")
    for name, cells in rows.items():
        print(f"| {' | '.join([name, *cells])} |", flush=True)


def by_player(title: str, groups: dict[str, list[Played]], cell: Callable[[list[Played]], str]) -> None:
    rows = {name: [cell(of(deals, player)) for player in PLAYERS] for name, deals in groups.items()}
    table(title, map(str.capitalize, PLAYERS), rows)


def scale(fitted: list[Played], fresh: list[Played]) -> None:
    groups = {"The scale's deals": fitted, "Fresh deals": fresh, "Both": fitted + fresh}
    for opponent in PLAYERS:
        groups[f"Against {opponent.capitalize()}"] = [each for each in fresh if each.opponent == opponent]
    luck = {
        name: [each for each in fresh if each.had_settebello == lucky]
        for name, lucky in (("Dealt the settebello", True), ("Not dealt it", False))
    }
    by_player("Rating", groups | luck, shown)
    by_player("Margin", luck, lambda deals: f"{by_results(deals):+.1f}")
    reached = (by_rating(of(fitted, "hard")) - MARKS["random"]) / (MARKS["hard"] - MARKS["random"])
    print(
        f"\nHARDS_SHARE is {HARDS_SHARE}, and the scale's deals give {1 - reached * (1 - HARDS_SHARE):.3f}."
    )


def order(fresh: list[Played]) -> None:
    rows = {}
    for name, measure in (("Rating", by_rating), ("Results", by_results)):
        shares = ordered_by_opponents(fresh, measure, 10)
        sizes = chain(range(1, 10), count(10, 10))
        enough = next(size for size in sizes if ordered(fresh, measure, size) >= WANTED)
        rows[name] = [f"{fmean(shares):.1%}", f"{min(shares):.1%}", str(enough)]
    table("Judged by", ("Ten deals are in order", "With the worst opponents", "Deals for 95%"), rows)


def coverage(fresh: list[Played]) -> None:
    rows = {
        str(size): [f"{covered(fresh, player, size):.0%}" for player in PLAYERS] for size in (1, 4, 10, 40)
    }
    table("Deals", map(str.capitalize, PLAYERS), rows)


def other_games(cache: Path | None) -> None:
    rows = {}
    for game, size in OTHER_GAMES.items():
        deals = played(game, "check", size, cache)
        marks = [shown(of(deals, player)) for player in PLAYERS]
        rows[game] = [str(size), *marks, f"{ordered(deals, by_rating, 10):.0%}"]
    table("Game", ("Deals", *map(str.capitalize, PLAYERS), "Ten deals are in order"), rows)


def main(
    cache: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="A folder that keeps the searches for the next run."),
    ] = None,
) -> None:
    """The scale's deals fix Hard at its mark, and the rating is then tested on fresh ones."""
    fitted, fresh = played(TWO, "scale", SCALE_DEALS, cache), played(TWO, "check", CHECK_DEALS, cache)
    scale(fitted, fresh)
    order(fresh)
    coverage(fresh)
    other_games(cache)


if __name__ == "__main__":
    typer.run(main)
