"""Finds the position on each idea's page in the guides: `python -m tools.idea_positions [KEY…]`.

It keeps those that the coach still answers in the same way, except the KEYs, and looks for the rest in seeded
deals that Medium plays. Of several, it takes the plainest.
"""

import json
import sys
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Any

from scopa import Match, Rules
from scopa.answers.ideas import POSITIONS, Exercise, exercises
from scopa.answers.studies import position_of
from scopa.bots.levels import choose
from scopa.coach.hints import advise
from scopa.coach.ideas import IDEAS
from scopa.coach.judgement import beats, evaluate
from scopa.coach.lessons import explain
from scopa.rules.view import View

VIEWS_FOR_EACH, MOST_VIEWS = 300, 40_000
SEEDS = range(4)
MOST_ON_THE_TABLE, MOST_IN_HAND = 5, 5
# Told when the moves are about equal.
REMARKS = ("settled", "open_point", "gone")
GAMES = {
    "napola": Rules(napola=True),
    **dict.fromkeys(("most_sevens", "no_fifteen"), Rules(escoba=True, target=21)),
    **dict.fromkeys(("piccola", "grande", "all_coins", "ace", "declared"), Rules(cirulla=True, target=51)),
    "help_partner": Rules(players=4),
    "keep_pairs": Rules(players=4, hand=9),
    "break_pairs": Rules(players=4, hand=9),
}
NEAR_THE_END = [(10, 9), (9, 10), (10, 10), (10, 7), (7, 10)]


def taught(view: View, seed: int) -> Exercise | None:
    """What the coach teaches here, if one move is better than all the others, or none is better than any."""
    found = evaluate(view, seed=seed)
    hint = advise(view, found)
    advised = next(each for each in found if each.move == hint.move)
    beaten = {beats(advised, each, view) for each in found if each is not advised}
    if not hint.idea or beaten != {hint.idea.key not in REMARKS}:
        return None
    # The coach also counts leaving the pairs broken, but the page is about breaking them.
    if hint.idea.key == "break_pairs" and len(hint.move.taken) < 2:
        return None
    return Exercise(hint.idea.key, view, hint.move, hint.idea.key in REMARKS)


def is_firm(exercise: Exercise) -> bool:
    return all(taught(exercise.view, seed) == exercise for seed in SEEDS)


def _clutter(exercise: Exercise) -> tuple[int, int]:
    """How many of the other moves fail for some other reason, and how many cards there are to look at."""
    view, move = exercise.view, exercise.move
    causes = [explain(view, move, rival).idea for rival in view.legal if rival != move]
    return sum(not idea or idea.key != exercise.key for idea in causes), len(view.board.seen)


def _views(rules: Rules, near_the_end: bool) -> Iterator[View]:
    for seed in count():
        rng = Random(seed)
        match, scores = Match(rules).deal(rng=rng), rng.choice(NEAR_THE_END) if near_the_end else (0, 0)
        while match.turn is not None:
            view = match.view(match.turn)
            if 0 < len(view.table) <= MOST_ON_THE_TABLE and 1 < len(view.hand) <= MOST_IN_HAND:
                yield View(view.board, view.seat, view.hand, scores)
            match = match.play(choose("medium", view, seed))


def _find(keys: set[str], views: Iterator[View]) -> dict[str, Exercise]:
    found: dict[str, Exercise] = {}
    for looked_at, view in enumerate(islice(views, MOST_VIEWS)):
        if keys == found.keys() and looked_at >= VIEWS_FOR_EACH * min(10, len(keys)):
            break
        if (new := taught(view, 0)) and new.key in keys:
            old = found.get(new.key)
            if (not old or _clutter(new) < _clutter(old)) and is_firm(new):
                found[new.key] = new
    return found


def _written(exercise: Exercise) -> dict[str, Any]:
    position = position_of(exercise.view)
    return {"move": str(exercise.move), "any_move": exercise.any_move, "position": position}


def main() -> None:
    keys = [idea.key for idea in IDEAS]
    kept = {key: each for key, each in exercises().items() if key not in sys.argv[1:] and is_firm(each)}
    wanted: dict[tuple[Rules, bool], set[str]] = {}
    for key in keys:
        if key not in kept:
            wanted.setdefault((GAMES.get(key, Rules()), key == "match"), set()).add(key)
    for game, missing in wanted.items():
        kept |= _find(missing, _views(*game))
    lines = [f'  "{key}": {json.dumps(_written(kept[key]))}' for key in keys if key in kept]
    POSITIONS.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    if unfound := [key for key in keys if key not in kept]:
        sys.exit(f"No position was found for {', '.join(unfound)}.")


if __name__ == "__main__":
    main()
