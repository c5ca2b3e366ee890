"""Sentences that are put together from parts must come out as Spanish."""

import re
from fractions import Fraction

import pytest

from scopa import Card, Rules
from scopa.rules.cards import DECK, parse_cards
from scopa.words.cards import Deck
from scopa.words.people import People
from scopa.words.phrases import Phrases
from scopa.words.translator import translator
from tools import words

SAY = Phrases(translator("es"))
TEXTS = [
    text
    for message in words.read(words.LOCALES / "es.po")
    if message.id
    for text in words.forms(message.string)
]
GUIDES = [
    path.read_text("utf-8") for path in words.PACKAGE.rglob("*.md") if "es" in (path.stem, path.parent.name)
]


def matching(pattern, texts=TEXTS):
    return [found[0] for text in texts for found in re.finditer(pattern, text, re.IGNORECASE)]


@pytest.mark.parametrize(
    ("card", "italian", "french"),
    [
        ("1d", "el as de oros", "el as de diamantes"),
        ("8c", "la sota de copas", "la jota de corazones"),
        ("9s", "el caballo de espadas", "la reina de picas"),
        ("10b", "el rey de bastos", "el rey de tréboles"),
    ],
)
def test_a_card_brings_its_article(card, italian, french):
    assert [Phrases(SAY.t, deck).card(Card.parse(card)) for deck in Deck] == [italian, italian, french]


@pytest.mark.parametrize("deck", Deck)
def test_no_two_cards_share_a_name(deck):
    assert len(set(map(Phrases(SAY.t, deck).card, DECK))) == len(DECK)


def test_hands_and_figures():
    assert SAY.hand(parse_cards("4c 4s 8d")) == "dos cuatros y una sota"
    assert SAY.often(Fraction(2, 5)) == "más o menos 2 de cada 5 veces"
    assert (SAY.decimal(1.5), SAY.percent(0.25)) == ("1,5", "25\N{NO-BREAK SPACE}%")


@pytest.mark.parametrize(
    ("items", "style", "listed"),
    [
        (["Ada", "Irene"], "standard", "Ada e Irene"),
        (["Ada", "Bea", "Hilda"], "standard", "Ada, Bea e Hilda"),
        (["Ada", "Íñigo"], "standard", "Ada e Íñigo"),
        (["Irene", "Ada"], "standard", "Irene y Ada"),
        (["Ada", "Hierro"], "standard", "Ada y Hierro"),
        (["Ada", "Olga"], "standard", "Ada y Olga"),
        (["Ada", "Hops"], "or", "Ada u Hops"),
        (["7", "8"], "or", "7 u 8"),
        (["un 7", "una sota"], "or", "un 7 o una sota"),
        (["Pi y Irene"], "standard", "Pi y Irene"),
        ([], "standard", ""),
    ],
)
def test_a_conjunction_changes_before_its_own_sound(items, style, listed):
    assert SAY.series(items, style) == listed


def test_the_reader_and_a_partner_are_named_together():
    people = People(SAY, Rules(players=4), ("Ada", "Bea", "Irene", "Inés"), reader=0)
    assert [people.who(0), people.who(1), people.who(0, 2)] == ["Has", "Bea ha", "Irene y tú han"]
    assert [people.whom(0), people.whom(0, 2), people.whom(1, 3)] == ["ti", "ti e Irene", "Bea e Inés"]


def test_no_preposition_is_left_to_meet_a_cards_article():
    """ "A el" and "de el" would have to be "al" and "del"."""
    assert matching(r"\b(a|de) \{(cards?|taken|taker|prize|point|stakes?|rank|sum|gain)\}") == []


def test_no_conjunction_is_left_to_meet_a_name():
    assert matching(r"\b[yo] \{(names?|partner|whom|others|side)\}") == []


def test_the_verb_after_who_is_a_participle():
    assert matching(r"\{who\} (?!\w+(ado|ido|cho|sto)\b|ido\b)\w+") == []


def test_questions_and_exclamations_are_opened():
    for text in TEXTS:
        # A question mark after a space is the key of that name.
        assert (text.count("¿"), text.count("¡")) == (len(re.findall(r"\S\?", text)), text.count("!")), text


def test_no_word_belongs_to_one_shore():
    assert len(GUIDES) > 10
    regional = (
        r"\b(co[gj](e|er|es|ido|a)|vosotr\w+|vuestr\w+|os|\w+[áé]is|ordenador|computadora?|móvil|celular)\b"
    )
    assert matching(regional, TEXTS + GUIDES) == []
