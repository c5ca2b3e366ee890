import re
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from scopa import Card, Move, Rules
from scopa.coach.counter import standings
from scopa.coach.hints import advise
from scopa.coach.ideas import IDEAS
from scopa.coach.reasons import MatchPreferred
from scopa.words.cards import Deck
from scopa.words.counter import standing_text
from scopa.words.ideas import title
from scopa.words.lessons import lesson
from scopa.words.phrases import Phrases
from scopa.words.reasons import sentences
from scopa.words.translator import LANGUAGES, translator
from tests.support.coaching import random_evaluations, random_views, view_of
from tests.support.games import FORMAT_1_RULES, FURTHER_RULES

ENGLISH = Phrases(translator("en"))
FOREIGN = {
    Deck.ITALIAN: re.compile("diamond|heart|spade|jack|queen"),
    Deck.PIACENTINE: re.compile("diamond|heart|spade|jack|queen"),
    Deck.FRENCH: re.compile("coin|cup|sword|knave|knight"),
}


def out_of_place(view):
    """Words of other games, and of chance where the next hand lies face up."""
    rules, rows = view.rules, view.rules.game.categories
    words = [row for row in ("primiera", "napola", "piccola", "grande") if row not in rows]
    words += ["scopa", "scope"] if rules.escoba else ["escoba"]
    if view.board.face_up((view.seat + 1) % rules.players):
        words += ["risk of", "chance of a", "% risk", "unlikely", "probably", r"times? in \d"]
    return re.compile("|".join(words), re.IGNORECASE)


@pytest.mark.slow
def test_every_hint_reads_as_sentences_in_its_own_deck():
    rng = Random(0)
    for seed, rules in enumerate([*FORMAT_1_RULES[::3], *FURTHER_RULES]):
        for view in random_views(rules, seed):
            hint = advise(view, random_evaluations(view, rng))
            for language in LANGUAGES:
                for deck, foreign in FOREIGN.items():
                    say = Phrases(translator(language), deck)
                    figures = sentences((*hint.why_not, *hint.reasons), view, say)
                    for sentence in (lesson(hint.idea, view, say), *figures):
                        assert re.fullmatch(r"[^a-z][^{}]+\.", sentence)
                        assert language != "en" or not foreign.search(sentence)
                        assert language != "en" or not out_of_place(view).search(sentence), sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_idea_has_its_own_key_and_name(language):
    assert len({title(idea.key, Phrases(translator(language))) for idea in IDEAS}) == len(IDEAS)


@pytest.mark.parametrize(
    ("card", "italian", "french"),
    [
        ("7d", "the settebello", "the settebello"),
        ("1d", "the ace of coins", "the ace of diamonds"),
        ("8c", "the knave of cups", "the jack of hearts"),
        ("9s", "the knight of swords", "the queen of spades"),
        ("7b", "the 7 of clubs", "the 7 of clubs"),
    ],
)
def test_cards_follow_the_deck(card, italian, french):
    assert [Phrases(ENGLISH.t, deck).card(Card.parse(card)) for deck in Deck] == [italian, italian, french]


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (Fraction(1), "for certain"),
        (Fraction(99, 100), "almost always"),
        (Fraction(41, 100), "about 2 times in 5"),
        (Fraction(1, 2), "about 1 time in 2"),
        (Fraction(3, 37), "about 1 time in 12"),
    ],
)
def test_chances_are_said_as_people_say_them(chance, words):
    assert ENGLISH.often(chance) == words


def test_only_certainty_reads_as_a_hundred_percent():
    assert [ENGLISH.percent(chance) for chance in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]


@pytest.mark.parametrize(("seat", "score"), [(0, "10–7"), (1, "7–10")])
def test_advice_for_the_match_names_the_score_from_the_players_side(seat, score):
    view = replace(view_of("7d 9c 5s", "7c 9s", scores=(10, 7)), seat=seat)
    [sentence] = sentences(
        [MatchPreferred(Move.parse("9s:9c"), Move.parse("7c:7d"), 0.9, 0.8)], view, ENGLISH
    )
    assert sentence.startswith(f"With the match at {score}, though, ")


def test_the_counter_says_how_each_point_stands():
    view = view_of("", "1c", "1d 7d 7c 7s 7b", "2d 6d 6c 6s 6b", Rules(napola=True, re_bello=True))
    counted = standings(view.board).items()
    assert {name: [standing_text(each, side, ENGLISH) for side in (0, 1)] for name, each in counted} == {
        "cards": ["Yours with 16 more."] * 2,
        "coins": ["Yours with 4 more."] * 2,
        "settebello": ["Safe: this one is yours.", "Lost to an opponent."],
        "primiera": ["Safe: this one is yours.", "Lost to an opponent."],
        "re_bello": ["Nobody has captured it yet."] * 2,
        "napola": ["Nobody scores this."] * 2,
    }


@pytest.mark.parametrize(
    ("rules", "own", "other", "row", "texts"),
    [
        (
            Rules(sevens=True),
            "7d 6c 6s",
            "7c 6d",
            "sevens",
            ["Level, but you have more 6s.", "Level, but an opponent has more 6s."],
        ),
        (
            Rules(escoba=True),
            "7d",
            "6c",
            "sevens",
            ["You lead, but can be caught.", "You are behind, but can catch up."],
        ),
        (
            Rules(escoba=True),
            "7d 7c 6c 6s 6b",
            "7s 7b",
            "sevens",
            ["Safe: this one is yours.", "Lost to an opponent."],
        ),
        (
            Rules(cirulla=True),
            "1d 2d 3d 4d 5d 6d",
            "",
            "coins",
            ["With 4 more, you win the match.", "Take one: all ten would lose you the match."],
        ),
        (
            Rules(cirulla=True),
            "9d",
            "",
            "grande",
            ["You can still make one.", "Only an opponent can still make one."],
        ),
    ],
)
def test_the_counter_knows_the_further_games(rules, own, other, row, texts):
    standing = standings(view_of("", "1c", own, other, rules).board)[row]
    assert [standing_text(standing, side, ENGLISH) for side in (0, 1)] == texts


def test_a_sweep_is_an_escoba_in_the_sentence_but_not_in_a_name():
    t = ENGLISH.playing(Rules(escoba=True)).playing(Rules(escoba=True)).t
    assert (
        t.gettext("{who} made a scopa with {card}.", who="scopa", card="it")
        == "scopa made an escoba with it."
    )
