import re
from fractions import Fraction
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

from scopa import Card, Move, Rules, ScopaError
from scopa.rules.cards import DECK, parse_cards
from scopa.web.pages.script_words import script_words
from scopa.words.cards import Deck
from scopa.words.phrases import Phrases
from scopa.words.translator import CONTEXT_SEPARATOR, translator
from tests.support.coaching import view_of
from tools import words

CALL = re.compile(r"(?<![\w$])(?:_|N_|[np]?gettext)\(")
# Python may also look up a sentence that `N_` marked elsewhere.
CALL_WITH_LITERAL = re.compile(CALL.pattern + r"""\s*f?["']""")
ITALIAN = translator("it")
ITALIAN_TEXTS = [
    text
    for message in words.read(words.LOCALES / "it.po")
    if message.id
    for text in words.forms(message.string)
]


@pytest.fixture(scope="module")
def source():
    return words.sentences()


@pytest.fixture(scope="module", params=words.CATALOGUES, ids=lambda path: path.stem)
def path(request):
    return request.param


@pytest.fixture(scope="module")
def catalogue(path):
    return words.read(path)


def keys(messages):
    return {(message.context, *words.forms(message.id)) for message in messages if message.id}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_sentence_is_translated(source, catalogue):
    assert keys(source) - keys(catalogue) == set(), "run `make words`, then translate what it adds"
    assert keys(words.untranslated(catalogue)) == set()


def test_no_entry_outlives_its_sentence(source, catalogue):
    assert keys(catalogue) - keys(source) == set(), "run `make words`"
    assert not catalogue.obsolete


def test_a_translation_has_the_placeholders_of_its_english(catalogue):
    for message in filter(lambda message: message.id, catalogue):
        for english, translated in zip(words.forms(message.id), words.forms(message.string), strict=True):
            assert placeholders(translated) == placeholders(english), english


def test_scripts_are_served_their_sentences_and_no_others(source, path):
    wanted = {
        CONTEXT_SEPARATOR.join(filter(None, (message.context, words.forms(message.id)[0])))
        for message in source
        if any(file.endswith(".js") for file, _ in message.locations)
    }
    assert "Your turn: tap a card." in wanted
    assert set(script_words(translator(path.stem))["messages"]) == wanted, "run `make words`"


def test_the_extractor_finds_every_call():
    extracted = [file for file, *_ in extract_from_dir(words.PACKAGE, words.SOURCES, words.OPTIONS)]
    for suffix, call in (("py", CALL_WITH_LITERAL), ("html", CALL), ("js", CALL)):
        for file in words.PACKAGE.rglob(f"*.{suffix}"):
            name = file.relative_to(words.PACKAGE).as_posix()
            assert extracted.count(name) == len(call.findall(file.read_text("utf-8"))), name


def test_sentences_are_found_in_template_literals_and_macros(tmp_path):
    (tmp_path / "a.js").write_text('say(`${_("One")}: ${ngettext("{n} cup", "{n} cups", 2)}`);')
    (tmp_path / "b.html").write_text('{% macro m(x=_("Two")) %}{{ pgettext("suit", "clubs") }}{% endmacro %}')
    assert keys(words.sentences(tmp_path)) == {
        (None, "One"),
        (None, "{n} cup", "{n} cups"),
        (None, "Two"),
        ("suit", "clubs"),
    }


def test_an_update_keeps_translations_and_a_second_changes_nothing(source, path, tmp_path):
    copy = tmp_path / path.name
    copy.write_bytes(words.updated(path, source))
    assert words.updated(copy, source) == copy.read_bytes()
    assert words.read(copy)["Dealer"].string == words.read(path)["Dealer"].string != ""


def test_the_header_names_nobody(path):
    assert path.read_text("utf-8").startswith(words.HEADER.format(language=path.stem))


@pytest.mark.parametrize(
    ("card", "italian", "french"),
    [
        ("7d", "il settebello", "il settebello"),
        ("1c", "l’asso di coppe", "l’asso di cuori"),
        ("2d", "il 2 di denari", "il 2 di quadri"),
        ("8s", "il fante di spade", "il fante di picche"),
        ("9b", "il cavallo di bastoni", "la donna di fiori"),
        ("10d", "il re di denari", "il re di quadri"),
    ],
)
def test_a_card_brings_its_article(card, italian, french):
    assert [Phrases(ITALIAN, deck).card(Card.parse(card)) for deck in Deck] == [italian, italian, french]


@pytest.mark.parametrize("deck", Deck)
def test_no_two_cards_share_a_name(deck):
    say = Phrases(ITALIAN, deck)
    assert len(set(map(say.card, DECK))) == len(set(map(say.label, DECK))) == len(DECK)


def test_any_card_agrees_with_its_article():
    say = Phrases(ITALIAN, Deck.FRENCH)
    assert [say.any_card(value) for value in (1, 7, 8, 9)] == ["un asso", "un 7", "un fante", "una donna"]


def test_no_preposition_is_left_to_meet_a_cards_article():
    """Italian would have to contract "a il 7" and "di la donna"."""
    clash = re.compile(r"\b(a|di|da|in|su) \{(cards?|taken|stakes?|rank|sum|gain)\}", re.IGNORECASE)
    assert [text for text in ITALIAN_TEXTS if clash.search(text)] == []


def test_no_article_is_left_to_meet_a_number():
    """It would be "il 7" but "l’8", and "del 5%" but "dello 0%"."""
    numbers = "n|count|total|value|points|target|before|after|chance|own_chance"
    clash = re.compile(rf"\b(il|al|del|dal|nel|sul) \{{({numbers})\}}", re.IGNORECASE)
    assert [text for text in ITALIAN_TEXTS if clash.search(text)] == []


@pytest.mark.parametrize(("n", "scope"), [(0, "0 scope"), (1, "1 scopa"), (2, "2 scope")])
def test_only_one_is_singular(n, scope):
    assert ITALIAN.ngettext("{n} scopa", "{n} scope", n) == scope


def test_lists_moves_and_figures_read_as_italian():
    say = Phrases(ITALIAN)
    assert say.cards(parse_cards("1c 3s 7d")) == "l’asso di coppe, il 3 di spade e il settebello"
    assert say.move(Move.parse("1c"), view_of("5s", "1c")) == "calare l’asso di coppe"
    assert (say.often(Fraction(1, 4)), say.often(Fraction(2, 5))) == (
        "circa 1 volta su 4",
        "circa 2 volte su 5",
    )
    assert (say.decimal(1.5), say.point("coins")) == ("1,5", "il punto dei denari")


def test_an_error_is_explained_with_its_details():
    with pytest.raises(ScopaError) as refusal:
        Rules(players=5)
    assert ITALIAN.explain(refusal.value).startswith("La regola players non può valere 5.")
