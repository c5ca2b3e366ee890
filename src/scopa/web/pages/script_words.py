"""The words that the page's scripts need: their part of the catalogue, and the game's own names."""

from scopa.rules.cards import DECK
from scopa.rules.categories import SEVENS_ORDER
from scopa.rules.switches import CATEGORIES, SWITCHES
from scopa.words.cards import WORDINGS, Names
from scopa.words.house_rules import clashes, house_rules
from scopa.words.translator import Translator

SHEET_ROWS = (*CATEGORIES, "scope", "escobas", "declared", "outright")
COUNTED = {"scope", *(key for key, category in CATEGORIES.items() if category.is_race)}


def _deck_words(names: Names) -> dict[str, object]:
    return {
        "cards": {str(card): (names.label(card), names.card(card)) for card in DECK},
        "categories": {category: names.title(category) for category in SHEET_ROWS},
        "sheet": {row: {"counted": row in COUNTED, "unclaimed": names.unclaimed(row)} for row in SHEET_ROWS},
        "houseRules": house_rules(names),
    }


def script_words(t: Translator) -> dict[str, object]:
    decks = {deck: _deck_words(Names(t, deck)) for deck in WORDINGS}
    return {
        "messages": t.for_scripts(),
        "switches": list(SWITCHES),
        "clashes": clashes(t),
        "plurals": {value: Names(t).plural(value) for value in SEVENS_ORDER},
        "decks": decks,
    }
