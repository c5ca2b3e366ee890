"""Look through self-play for prospects, then prove a spread of them until there are enough."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from multiprocessing.pool import Pool

from rich.progress import Progress

from scopa.bots import hard
from scopa.coach.hints import hint
from scopa.coach.puzzles.collection import Puzzle
from tools.puzzles.difficulty import difficulty
from tools.puzzles.proof import prove
from tools.puzzles.prospects import Prospect, prospects
from tools.puzzles.themes import is_borne_out, theme

# The share of the puzzles that defy greed.
DEFIANT = 0.55
# How many prospects are proved at once. It is fixed, so that the number of processes changes nothing.
BATCH = 4


def mine(seed: int, count: int, deals: int, jobs: int | None, progress: Progress) -> list[Puzzle]:
    """`count` puzzles, or fewer if the deals run out."""
    hard.warm_up()
    with Pool(jobs) as pool:
        played = pool.imap(prospects, (f"{seed} {deal}" for deal in range(deals)))
        found = unlike(each for deal in progress.track(played, deals, description="Playing") for each in deal)
        mined, task = list[Puzzle](), progress.add_task("Proving", total=count)
        for defies_greed, wanted in ((True, round(DEFIANT * count)), (False, count)):
            rough = [each.puzzle for each in found if each.defies_greed == defies_greed]
            for puzzle in islice(_proved(rough, mined, pool), wanted - len(mined)):
                mined.append(puzzle)
                progress.advance(task)
            if len(mined) < wanted:
                break
    return mined


def unlike(found: Iterable[Prospect]) -> list[Prospect]:
    """No two that share a mark. Those that defy greed come first, then those with more than two moves."""
    kept, marks = [], set[object]()
    for each in sorted(found, key=lambda each: (not each.defies_greed, each.choices < 3, each.puzzle.id)):
        if marks.isdisjoint(each.marks):
            marks.update(each.marks)
            kept.append(each)
    return kept


def finish(rough: Puzzle) -> Puzzle | None:
    """With its true costs, if it is proved, they leave it the same theme, and a hint would agree."""
    view, best = rough.view, rough.best
    if not is_borne_out(view, rough.costs):
        return None
    if not (costs := prove(view, best, about_reading=rough.idea == "read_the_play")):
        return None
    puzzle = Puzzle.of(view, costs, rough.idea, difficulty(view, best))
    keeps_its_theme = theme(view, puzzle.costs) == rough.idea and is_borne_out(view, puzzle.costs)
    return puzzle if keeps_its_theme and hint(view).move == best else None


def _proved(rough: list[Puzzle], mined: list[Puzzle], pool: Pool) -> Iterator[Puzzle]:
    """The next to be tried are those whose ideas have the fewest puzzles in `mined`, which may grow."""
    waiting = defaultdict[str, list[Puzzle]](list)
    for puzzle in reversed(rough):
        waiting[puzzle.idea].append(puzzle)
    while ideas := sorted(idea for idea in waiting if waiting[idea]):
        ideas.sort(key=Counter(puzzle.idea for puzzle in mined).__getitem__)
        yield from filter(None, pool.map(finish, [waiting[idea].pop() for idea in ideas[:BATCH]]))
