"""The guides' sources: alike in every language, and every picture true to the rules."""

import re

import pytest
from markupsafe import Markup

from scopa import Rules, captures, primiera, score
from scopa.rules.cards import total
from scopa.rules.categories import SEVENS
from scopa.rules.view import check_distinct
from scopa.web.pages.assets import STATIC
from scopa.web.pages.guides.markup import BUTTON_NAME, DECK_WORDS, sections
from scopa.web.pages.guides.shelf import EMBLEMS, FOLDER, guides
from scopa.words.translator import LANGUAGES, translator

GUIDES = [guide for language in LANGUAGES for guide in guides(language).values()]
PICTURES = [picture for guide in guides("en").values() for picture in guide.pictures]
# These name both decks on purpose.
ABOUT_THE_DECKS = ("decks", "words")
DECK_NAMES = {
    "en": r"\b(coins?|cups|swords|knaves?|knights?|diamonds?|hearts|spades|jacks?|queens?)\b",
    "it": r"\b(denari|coppe|spade|bastoni|cavallo|quadri|cuori|picche|fiori|donna)\b",
    "es": r"\b(oros?|copas|espadas|bastos|sotas?|caballos?|diamantes?|corazones|picas|tréboles|jota|reina)\b",
}

each_guide = pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: f"{guide.language}/{guide.slug}")


def pictures(*kinds):
    return pytest.mark.parametrize("picture", [picture for picture in PICTURES if picture.kind in kinds])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_guide_exists_in_every_language(language):
    assert {path.stem for path in (FOLDER / language).glob("*.md")} == set(EMBLEMS)


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
@pytest.mark.parametrize("slug", EMBLEMS)
def test_the_languages_have_the_same_pictures_figures_links_and_buttons(slug, language):
    def skeleton(guide):
        return [
            (
                sorted(re.findall(r"\d+", part)),
                re.findall(r"\]\((.+?)\)", part),
                set(BUTTON_NAME.findall(part)),
            )
            for part in guide.text.split("\n## ")
        ]

    english, translated = guides("en")[slug], guides(language)[slug]
    assert translated.pictures == english.pictures
    assert skeleton(translated) == skeleton(english)
    assert translated.title != english.title


@each_guide
def test_no_suit_is_named_for_one_deck_only(guide):
    text = DECK_WORDS.sub("", f"{guide.title} {guide.summary} {guide.text}")
    assert guide.slug in ABOUT_THE_DECKS or not re.findall(DECK_NAMES[guide.language], text, re.IGNORECASE)


@each_guide
def test_links_lead_to_pages_that_exist(guide):
    assert set(re.findall(r"\]\((.+?)\)", guide.text)) <= {"/score", *(f"/guides/{slug}" for slug in EMBLEMS)}


def test_buttons_are_called_what_the_pages_call_them():
    pages = "".join(
        path.read_text("utf-8") for path in [*STATIC.parent.rglob("*.html"), *STATIC.parent.rglob("*.js")]
    )
    names = {name for guide in GUIDES for name in BUTTON_NAME.findall(guide.text)}
    assert len(names) > 10
    assert [name for name in names if f'_("{name}")' not in pages] == []


@pytest.mark.parametrize("picture", PICTURES)
def test_no_picture_shows_a_card_twice(picture):
    played = [picture.move.card] if picture.move and not picture.hand else []
    check_distinct(
        [*picture.table, *picture.hand, *played, *(card for pile in picture.piles for card in pile)]
    )
    assert not picture.move or picture.move.card in (*picture.hand, *played)


@pictures("play", "exercise")
def test_a_move_does_what_its_caption_says(picture):
    assert picture.outcome == picture.claim
    assert picture.move.taken <= set(picture.table)


@pytest.mark.parametrize("picture", [picture for picture in PICTURES if picture.claim == "lay"])
def test_no_example_lays_down_where_the_hand_could_capture(picture):
    assert not any(
        captures(card, picture.table, picture.rules) for card in picture.hand or [picture.move.card]
    )


@pytest.mark.parametrize("picture", [picture for picture in PICTURES if picture.claim == "illegal"])
def test_the_refused_move_fails_only_for_the_equal_card_or_its_house_rule(picture):
    card, taken = picture.move.card, picture.move.taken
    assert total(taken) == card.value
    if picture.rules == Rules():
        assert card.value in [other.value for other in picture.table]
    else:
        assert taken in captures(card, picture.table)


@pictures("unplayed")
def test_a_declared_hand_or_an_opening_scores_what_its_caption_says(picture):
    assert str(picture.unplayed_points) == picture.claim
    assert len(picture.hand) == picture.rules.hand or len(picture.table) == picture.rules.opening_size


@pictures("sevens")
def test_the_sixes_decide_between_level_sevens(picture):
    assert picture.score.counts["sevens"] == (2, 2)
    assert (str(picture.score.winners["sevens"]), SEVENS.tie_break(picture.piles)) == (picture.claim, 6)


@pictures("primiere")
def test_a_primiera_is_what_its_caption_says(picture):
    assert "/".join(str(primiera(pile)).lower() for pile in picture.piles) == picture.claim


@pictures("count", "quiz")
def test_a_count_uses_the_whole_deck_and_ends_as_its_caption_says(picture):
    assert sum(map(len, picture.piles)) == 40
    assert "/".join(map(str, picture.score.points)) == picture.claim


@pytest.mark.parametrize(
    "picture", [picture for picture in PICTURES if picture.kind == "row" and picture.claim]
)
def test_a_house_rule_adds_the_points_that_its_caption_says(picture):
    with_rule, without = (score([picture.hand], rules=rules).points[0] for rules in (picture.rules, Rules()))
    assert str(with_rule - without) == picture.claim


def test_the_signs_of_the_markup():
    source = "{a/b} <i> [[Hard]] *re* [x](/guides/tips) [y](/review)\n\n## Two\n\n```row hand=7d\n{c/d}\n```"
    (text,), (heading, picture) = sections(source, translator("en"))
    assert text == (
        '<p><span data-deck-only="italian">a</span><span data-deck-only="french">b</span> &lt;i&gt; '
        '<b>Hard</b> <i lang="it">re</i> '
        '<a href="/guides/tips">x</a> <a href="/review">y</a></p>\n'
    )
    assert heading == Markup("<h2>Two</h2>\n")
    assert (picture.kind, str(picture.hand[0]), picture.caption.striptags()) == ("row", "7d", "cd")
