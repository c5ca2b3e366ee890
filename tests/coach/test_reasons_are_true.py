"""Every claim of a hint, over thousands of positions of every rule set, against a naive recount."""

import re
from dataclasses import replace
from itertools import islice, permutations
from random import Random
from typing import get_args

import pytest

from scopa import Rules
from scopa.coach import reasons as why
from scopa.coach.hints import advise
from scopa.coach.ideas import IDEAS
from scopa.coach.ideas.idea import Idea
from scopa.words.cards import WORDINGS
from scopa.words.lessons import lesson
from scopa.words.phrases import Phrases
from scopa.words.translator import LANGUAGES, translator
from tests.support.coaching import judged, random_evaluations, random_views, ranked
from tests.support.games import FORMAT_1_RULES, FURTHER_RULES
from tests.support.oracle import Position
from tests.support.recount import Facts

ENGLISH = Phrases(translator("en"))
# Seeds of deals whose last hand has a lesson that is seldom given.
RARE_LAST_HANDS = (3, 8, 18, 32, 63, 80, 102, 147, 157, 185, 234, 533, 572)
CIRULLA = Rules(cirulla=True, target=51)
# The same in Cirulla, as a seed and a play.
RARE_IN_CIRULLA = ((0, 7), (2, 9), (7, 21), (8, 13), (8, 18), (8, 25), (8, 27), (16, 0))
VOICES = [Phrases(translator(language), deck) for language in LANGUAGES for deck in WORDINGS]


def with_variants(kind):
    return {kind}.union(*map(with_variants, kind.__subclasses__()))


def recount(view, evaluations, hint):
    before = Position(view)
    facts = Facts(before, hint.move, hint.rival, evaluations)
    for claim in filter(None, (hint.idea, *hint.reasons)):
        assert getattr(claim, "rival", hint.rival) == hint.rival
        facts.check(claim)
    for claim in hint.why_not:
        assert claim.rival == hint.about
        Facts(before, hint.move, hint.about, evaluations).check(claim)
    assert hint.reply == next((each.reply for each in hint.why_not if isinstance(each, why.Punished)), None)
    assert hint.options[0].scopa_risk == facts.own.scopa_risk()
    return facts


def assert_nothing_is_hushed_up(facts, kinds):
    could_sweep = facts.before.sweepers(facts.before.hand) and facts.own.scope == facts.before.scope
    assert (why.PassesPrize in kinds) == bool(facts.prizes_passed())
    assert (why.PassesScopa in kinds) == bool(could_sweep)
    if facts.own.scopa_risk() >= 0.15 and not all(
        facts.before.after(move).scopa_risk() for move in facts.found
    ):
        assert kinds & {why.WorthTheRisk, why.PassesScopa}


def assert_the_lesson_owns_up(facts, kinds, text):
    def builds_a_seven(move):
        after = facts.before.after(move)
        sevens = [card for card in after.unseen if card.value == 7 and not after.fifteen]
        feared = [card for card in sevens if card in facts.prizes or facts.is_open(after.sevens_row)]
        return any(move.card in taken and len(taken) > 1 for card in feared for taken in after.captures(card))

    if why.PassesScopa in kinds:
        assert ("passes up an escoba" if facts.rules.escoba else "passes up a scopa") in text
    elif kinds & {why.PassesPrize, why.LaysPrize}:
        assert re.search("settebello|re bello|king of coins", text), text
    elif builds_a_seven(facts.move) and not all(map(builds_a_seven, facts.found)):
        assert re.search("opponent's 7|Building a seven can pay", text), text


def questions():
    """A view, what the search finds there, and the move asked about."""
    rng = Random(0)
    for seed, rules in enumerate(
        [*FORMAT_1_RULES, *[Rules()] * 30, *FURTHER_RULES, *[CIRULLA, replace(CIRULLA, players=4)] * 5]
    ):
        for view in random_views(rules, seed):
            yield view, random_evaluations(view, rng), rng.choice([None, *view.legal])
    rare = [view for seed in RARE_LAST_HANDS for view in islice(random_views(Rules(), seed), 30, None)]
    rare += [next(islice(random_views(CIRULLA, seed), play, None)) for seed, play in RARE_IN_CIRULLA]
    for view in rare:
        for first, asked in permutations(view.legal, 2):
            others = [str(move) for move in view.legal if move != first]
            yield view, ranked((str(first), 0), *((move, -1) for move in others)), asked
            if view.rules.cirulla:
                at_the_start = replace(view, scores=(0, 0))
                yield at_the_start, ranked((str(first), 0, 0, 0.6), *((move, 0) for move in others)), asked


@pytest.mark.slow
def test_every_claim_is_true_and_every_kind_is_made():
    made, positions = set(), 0
    for view, evaluations, asked in questions():
        hint = advise(view, evaluations, asked)
        assert 1 <= len(set(hint.reasons)) == len(hint.reasons) <= 3
        assert bool(hint.why_not) == (hint.about != hint.move)
        facts, figures = recount(view, evaluations, hint), set(map(type, hint.reasons))
        assert_nothing_is_hushed_up(facts, figures)
        # The answer to a question is about the move asked about, which may break the same rule.
        if not asked or hint.rival != asked:
            assert_the_lesson_owns_up(facts, figures, lesson(hint.idea, view, ENGLISH))
        if hint.options[0].loss:
            assert judged(view, hint.move, evaluations).verdict != "mistake"
        for say in VOICES:
            assert len((text := lesson(hint.idea, view, say)).split()) <= 20, text
        made.update(map(type, (hint.idea, *hint.why_not, *hint.reasons)))
        positions += 1
    assert positions > 3000
    kinds = {*get_args(why.Reason)} | {kind for kind in with_variants(Idea) if hasattr(kind, "key")}
    assert {kind.key for kind in kinds if isinstance(getattr(kind, "key", None), str)} == {
        idea.key for idea in IDEAS
    }
    # Only a review says the latter.
    assert made ^ kinds == {type(None), why.MatchPreferred}
