"""The position to try on each idea's page. `python -m tools.idea_positions` finds them."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from scopa.answers.lesson import Judged, Step, judge_move
from scopa.bots.arena.protocol import read_request
from scopa.coach.ideas.idea import Idea
from scopa.coach.ideas.noticing import notice
from scopa.coach.lessons import explain
from scopa.coach.outlook import Study
from scopa.rules.errors import N_
from scopa.rules.moves import Move
from scopa.rules.view import View
from scopa.tables.model.errors import NotFoundError
from scopa.words.lessons import lesson
from scopa.words.phrases import Phrases
from scopa.words.reasons import sentences

POSITIONS = Path(__file__).parent / "idea_positions.json"


@dataclass(frozen=True)
class Exercise:
    """The coach advises `move` with the idea `key`. With `any_move`, it finds all the moves about equal."""

    key: str
    view: View
    move: Move
    any_move: bool

    @staticmethod
    def read(key: str, written: dict[str, Any]) -> "Exercise":
        view = read_request(json.dumps(written["position"]).encode())
        return Exercise(key, view, Move.parse(written["move"]), written["any_move"])

    @cached_property
    def idea(self) -> Idea | None:
        """As it applies here, unless only the search can tell."""
        view, move = self.view, self.move
        found = [explain(view, move, rival).idea for rival in view.legal if rival != move]
        found.append(notice(Study(view).after(move)))
        return next((idea for idea in found if idea and idea.key == self.key), None)

    def answer(self, say: Phrases) -> str:
        advice = say.t.gettext("Hops’s choice is {move}.", move=say.move(self.move, self.view))
        return f"{advice} {lesson(idea, self.view, say)}" if (idea := self.idea) else advice

    def judge(self, move: Move, say: Phrases) -> Judged:
        view = self.view
        if move == self.move or move not in view.legal:
            return judge_move(Step(view.table, view.hand, self.move, view.rules), move, say)
        if self.any_move:
            return Judged(right=True, feedback=say.t.gettext("That is about as good."))
        why_not = sentences(explain(view, self.move, move).why_not, view, say)
        return Judged(
            right=False, feedback=" ".join([*why_not, say.t.gettext("There is a better move. Try again.")])
        )


@cache
def exercises() -> dict[str, Exercise]:
    """In teaching order."""
    return {
        key: Exercise.read(key, written) for key, written in json.loads(POSITIONS.read_text("utf-8")).items()
    }


def judge_idea(key: str, move: Move, say: Phrases) -> Judged:
    if key not in exercises():
        raise NotFoundError("unknown_idea", N_("There is no such idea."))
    return exercises()[key].judge(move, say)
