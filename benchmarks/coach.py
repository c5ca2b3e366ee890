"""How well the hints teach, over seeded deals played by Medium. docs/coach.md says what each figure means."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from statistics import fmean, median, stdev
from typing import Annotated

import typer

from benchmarks import strength
from scopa import Match, Move, Rules, View
from scopa.bots import hard
from scopa.bots.levels import hops
from scopa.coach.causes import edges
from scopa.coach.hints import greediest, hint
from scopa.coach.holdings import shown_next
from scopa.coach.ideas import IDEAS
from scopa.coach.outlook import Study
from scopa.rules.cards import card_names
from scopa.words.cards import Deck
from scopa.words.lessons import lesson
from scopa.words.phrases import Phrases
from scopa.words.reasons import sentences
from scopa.words.translator import translator

NAMES = ("Two players", "Three players", "Partners", "Scopone", "Scopone scientifico", "Scopa a 15")
GAMES = {name: strength.GAMES[name] for name in NAMES}
GAMES["The other house rules"] = Rules(napola=True, re_bello=True, ace_sweeps=True)
GAMES |= {"Escoba": Rules(escoba=True, target=21), "Cirulla": Rules(cirulla=True, target=51)}
CATEGORIES = ("scope", "settebello", "primiera", "coins", "cards")

Player = Callable[[View], Move]
Games = Annotated[list[str] | None, typer.Option("--game", help="By default, all of them.")]
app = typer.Typer(help=__doc__)


def choices(rules: Rules, first_seed: int = 0) -> Iterator[tuple[Match, View]]:
    """Every position with a choice, deal after deal."""
    for seed in count(first_seed):
        match, medium = Match(rules).deal(rng=Random(seed)), hops("medium", seed)
        while match.turn is not None:
            view = match.view(match.turn)
            if len(view.legal) > 1:
                yield match, view
            match = match.play(medium(view))


def follow_ideas(view: View) -> Move:
    """No search: from the greediest move on, change to any move that the named ideas favour on balance."""
    study = Study(view)
    best = study.after(greediest(view))
    for other in map(study.after, sorted(set(view.legal) - {best.move}, key=str)):
        if sum(edge.points for edge in edges(other, best)) > sum(edge.points for edge in edges(best, other)):
            best = other
    return best.move


def finish(match: Match, players: list[Player]) -> Match:
    """`players` is by side."""
    while match.turn is not None:
        view = match.view(match.turn)
        match = match.play(players[view.side](view))
    return match


def interval(samples: list[float]) -> str:
    return f"{fmean(samples):+.2f} ± {1.96 * stdev(samples) / len(samples) ** 0.5:.2f}"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


@app.command()
def ideas(positions: int = 2000, games: Games = None) -> None:
    """How often a hint has no idea, its commonest idea, and the CPU time that it takes."""
    hard.warm_up()
    row("Game", "No idea", "Commonest idea", "Ideas used", "Median hint", "Slowest")
    for name in games or GAMES:
        keys, times = Counter[str | None](), []
        for _, view in islice(choices(GAMES[name]), positions):
            started = time.process_time()
            idea = hint(view).idea
            times.append(1000 * (time.process_time() - started))
            keys[idea.key if idea else None] += 1
        none, (key, most) = keys.pop(None, 0), keys.most_common(1)[0]
        shares = f"{none / positions:.1%}", f"`{key}` {most / positions:.0%}"
        row(name, *shares, len(keys), f"{median(times):.0f} ms", f"{max(times):.0f} ms")


@app.command()
def follower(shuffles: int = 300, games: Games = None) -> None:
    """A player who knows only the ideas, against Medium: points a deal, with a 95% interval."""
    row("Game", "Ideas v Medium")
    for name in games or GAMES:
        rules, margins = GAMES[name], []
        for seed in range(shuffles):
            dealt, medium, sides = (
                Match(rules).deal(rng=Random(seed)),
                hops("medium", seed),
                range(rules.sides),
            )
            played = (
                finish(dealt, [follow_ideas if each == side else medium for each in sides]) for side in sides
            )
            points = [match.deals[0].board.score().points for match in played]
            margins.append(
                fmean(end[side] - (sum(end) - end[side]) / sides[-1] for side, end in enumerate(points))
            )
        row(name, interval(margins))


@app.command()
def causes(positions: int = 5000, game: str = "Two players") -> None:
    """Where each idea's gain comes from, when the real deal is played out after the advice and its rival."""
    gaps: dict[str, list[list[int]]] = defaultdict(list)

    def quick_hard(view: View) -> Move:
        return hard.evaluate(view, effort=0)[0].move

    def margins(match: Match, move: Move, side: int) -> list[int]:
        score = finish(match.play(move), [quick_hard] * 2).deals[0].board.score()
        races = (score.awarded(key, side) - score.awarded(key, 1 - side) for key in CATEGORIES[1:])
        return [score.scope[side] - score.scope[1 - side], *races]

    for match, view in islice(choices(GAMES[game]), positions):
        advice = hint(view)
        if advice.idea and advice.rival:
            own, other = margins(match, advice.move, view.side), margins(match, advice.rival, view.side)
            gaps[advice.idea.key].append([ours - theirs for ours, theirs in zip(own, other, strict=True)])
    row("Idea", "Hints", "Gain", *CATEGORIES)
    for key in (idea.key for idea in IDEAS if len(gaps[idea.key]) > 1):
        parts = (f"{fmean(column):+.2f}" for column in zip(*gaps[key], strict=True))
        row(f"`{key}`", len(gaps[key]), interval([sum(gap) for gap in gaps[key]]), *parts)


@app.command()
def read(
    hints: int = 100,
    game: str = "Two players",
    seed: int = 0,
    lang: str = "en",
    deck: Deck = Deck.ITALIAN,
    figures: bool = False,
) -> None:
    """Print hints in a row, as the player in seat 0 would get them."""
    say = Phrases(translator(lang), deck)
    views = (view for _, view in choices(GAMES[game], seed) if view.seat == 0)
    for number, view in enumerate(islice(views, hints), 1):
        advice = hint(view)
        print(
            f"{number}. Hand",
            *card_names(view.hand),
            "| table",
            *card_names(view.table),
            *(["| declared", *card_names(shown)] if (shown := shown_next(view)) else []),
            "| play",
            advice.move,
        )
        print("  ", lesson(advice.idea, view, say))
        for sentence in sentences(dict.fromkeys(advice.why_not + advice.reasons * figures), view, say):
            print("     ", sentence)


if __name__ == "__main__":
    app()
