"""Each of the coach's ideas has a page, with a position that the coach itself answers by that idea."""

import re

import pytest

from scopa import Move, ScopaError
from scopa.answers.ideas import exercises
from scopa.coach.hints import hint
from scopa.coach.ideas import IDEAS
from scopa.web.pages.guides.idea_pages import idea_texts
from scopa.web.pages.guides.markup import DECK_WORDS
from scopa.words.phrases import Phrases
from scopa.words.translator import LANGUAGES, translator
from tests.guides.test_text import DECK_NAMES

KEYS = [idea.key for idea in IDEAS]
MEND = "run `python -m tools.idea_positions`"
SAY = Phrases(translator("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_idea_has_a_short_text_for_both_decks_with_the_same_figures(language):
    texts = idea_texts(language)
    assert sorted(texts) == sorted(KEYS)
    for key, text in texts.items():
        assert 20 <= len(text.split()) <= 60, key
        assert not re.findall(DECK_NAMES[language], DECK_WORDS.sub("", text), re.IGNORECASE), key
        assert sorted(re.findall(r"\d+", text)) == sorted(re.findall(r"\d+", idea_texts("en")[key])), key


def test_every_idea_has_a_position():
    assert list(exercises()) == KEYS, MEND


@pytest.mark.parametrize("key", exercises())
def test_the_coach_advises_the_pages_answer_with_the_pages_idea(key):
    exercise = exercises()[key]
    advice = hint(exercise.view)
    assert (advice.move, advice.idea and advice.idea.key) == (exercise.move, key), MEND
    legal = exercise.view.legal
    right = [move for move in legal if exercise.judge(move, SAY)["right"]]
    assert len(legal) > 1
    assert right == (legal if exercise.any_move else [exercise.move])


def test_the_pairs_are_broken_by_capturing_a_sum_as_the_page_says():
    assert len(exercises()["break_pairs"].move.taken) > 1, MEND


def test_a_try_against_the_rules_is_explained_and_one_with_other_cards_is_refused():
    exercise = exercises()["sweep"]
    assert "can capture, so it must" in exercise.judge(Move(exercise.move.card, frozenset()), SAY)["feedback"]
    with pytest.raises(ScopaError, match="not in the player's hand"):
        exercise.judge(Move(exercise.view.table[0], frozenset()), SAY)
