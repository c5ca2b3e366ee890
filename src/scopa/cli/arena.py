"""`scopa arena`: two bots against each other."""

import json
from contextlib import closing
from dataclasses import asdict
from inspect import Parameter, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scopa.rules.errors import ScopaError
from scopa.rules.options import Rules
from scopa.rules.switches import SWITCHES

if TYPE_CHECKING:
    from scopa.bots.arena.contest import Contest
    from scopa.bots.arena.runner import Estimate, Summary

PLAYER = (
    "easy, medium, hard, random, ismcts, a Python module:function, "
    "or a command (in quotes) that speaks the bot protocol."
)
RULES = "Rules"


def arena(
    a: Annotated[str, typer.Argument(help=PLAYER)],
    b: Annotated[str, typer.Argument(help="The same. With three players, it takes two seats.")],
    deals: Annotated[int, typer.Option(min=1, help="Shuffles; A plays each from every side.")] = 200,
    matches: Annotated[bool, typer.Option("--matches", help="Play that many whole matches instead.")] = False,
    seed: Annotated[int, typer.Option(help="The same seed repeats the games.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes; one a core if not given.")
    ] = None,
    timeout: Annotated[int, typer.Option(min=1, max=3600, help="Seconds that your bot has to answer.")] = 30,
    raw: Annotated[bool, typer.Option("--raw", help="Leave the luck in: quicker, but less sharp.")] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write the games' records here.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    players: Annotated[
        int | None, typer.Option(help="2, 3 or 4; by default 2, or 4 for Scopone.", rich_help_panel=RULES)
    ] = None,
    hand: Annotated[int, typer.Option(help="3, or 9 or 10 for Scopone.", rich_help_panel=RULES)] = 3,
    target: Annotated[int, typer.Option(help="Points that win a match.", rich_help_panel=RULES)] = 11,
    **switches: bool,
) -> None:
    """Play two levels, or bots of your own, against each other on the same cards."""
    from rich.console import Console
    from rich.progress import track

    from scopa.bots.arena.contest import Contest
    from scopa.bots.arena.runner import cores, run, summarise
    from scopa.bots.arena.saving import prepare

    console = Console(stderr=True)
    try:
        seats = (2 if hand == 3 else 4) if players is None else players
        rules = Rules(players=seats, hand=hand, target=target, **switches)
        contest = Contest((a, b), rules, matches, seed, timeout, raw, save)
        if save:
            prepare(save)
        with closing(run(contest, deals, jobs or cores())) as rounds:
            quiet = not console.is_terminal
            progress = track(rounds, "Playing", deals, console=console, transient=True, disable=quiet)
            summary = summarise(progress)
    except ScopaError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    settings = {"players": [a, b], "rules": rules.to_dict(), "matches": matches, "seed": seed, "raw": raw}
    typer.echo(json.dumps(settings | asdict(summary)) if as_json else _report(contest, summary))


def _flag(key: str) -> Parameter:
    option = typer.Option(f"--{key.replace('_', '-')}", help=f"{SWITCHES[key].name}.", rich_help_panel=RULES)
    return Parameter(key, Parameter.KEYWORD_ONLY, default=False, annotation=Annotated[bool, option])


# Typer reads the signature, in which `**switches` becomes one flag for each house rule.
*_named, _ = signature(arena).parameters.values()
arena.__signature__ = signature(arena).replace(parameters=[*_named, *map(_flag, SWITCHES)])  # type: ignore[attr-defined]


def _report(contest: "Contest", summary: "Summary") -> str:
    sides = contest.rules.sides
    game, games = ("match", "matches") if contest.matches else ("deal", "deals")
    places = ["the leader's side", *["the second"] * (sides - 2), "the dealer's"]
    shares = ", ".join(
        f"{place} {share:.1%}" for place, share in zip(places, summary.won_by_side, strict=True)
    )
    intervals = "too few for intervals" if summary.margin.interval is None else "with 95% intervals"
    times = zip("AB", contest.players, summary.mean_ms, summary.worst_ms, strict=True)
    raw = _figure(summary.raw_margin, "+.3f")
    lines = [
        *(f"{tag}: {name!r}, {mean:.2f} ms a move, {worst:.1f} at worst" for tag, name, mean, worst in times),
        f"{summary.shuffles * sides:,} {games}, each shuffle from every side, {intervals}",
        f"A's margin: {_figure(summary.margin, '+.3f')} points a {game}",
        *([f"With the luck of the cards left in: {raw}"] if contest.subtracts_luck else []),
        f"A wins {_figure(summary.won, '.1%')} of {games}",
        *([] if contest.matches else [f"Deals won by {shares}; tied {summary.tied:.1%}"]),
    ]
    return "\n".join(lines)


def _figure(estimate: "Estimate", style: str) -> str:
    interval = "" if estimate.interval is None else f" ± {estimate.interval:{style.lstrip('+')}}"
    return f"{estimate.mean:{style}}{interval}"
