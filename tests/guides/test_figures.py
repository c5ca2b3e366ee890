"""Every figure in the guides, worked out by the rules. The translations are tested to be the same."""

import re
from itertools import combinations

import pytest

from scopa import Card, Move, Rules, Suit, captures, primiera, score
from scopa.answers.lesson import STEPS
from scopa.rules.cards import ACE, DECK, KING, KNAVE, KNIGHT, SETTEBELLO, parse_cards, total
from scopa.rules.categories import PRIMIERA_POINTS, coins
from scopa.rules.cirulla import MATTA
from scopa.rules.games import FIFTEEN
from scopa.rules.options import STANDARD
from scopa.web.pages.guides.markup import DECK_WORDS
from scopa.web.pages.guides.shelf import guides
from scopa.words.cards import Names
from scopa.words.house_rules import house_rules
from scopa.words.translator import LANGUAGES, translator
from tests.support.games import board_with

THREE, FOUR = Rules(players=3), Rules(players=4)
SCOPONE, SCIENTIFICO = Rules(players=4, hand=9), Rules(players=4, hand=10)
COINS = coins(DECK)
CARDS, HAND, OPENING, PLAYS, TARGET = (
    len(DECK),
    STANDARD.hand,
    STANDARD.opening_size,
    STANDARD.plays,
    STANDARD.target,
)


def enough(category, cards, sides=2):
    """The fewest of these cards that win the category when the others share the rest."""

    def wins(count):
        others = [cards[count:][side :: sides - 1] for side in range(sides - 1)]
        return score([cards[:count], *others]).winners[category] == 0

    return next(filter(wins, range(len(cards))))


def tie(category, cards):
    return next(n for n in range(len(cards)) if score([cards[:n], cards[n:]]).winners[category] is None)


def sweepable(rules):
    """The totals of the tables that some card can sweep."""
    tables = [table for size in (1, 2, 3) for table in combinations(DECK[:10], size)]
    return sorted({total(t) for t in tables for card in DECK[10:20] if set(t) in captures(card, t, rules)})


def worth(category, pile, **rules):
    return score([parse_cards(pile), ()], rules=Rules(**rules)).awarded(category, 0)


SCOPA = board_with("5c").after(Move.parse("5d:5c")).scope[0]
POINT = worth("cards", "2c")
MOST_CARDS, MOST_COINS = enough("cards", DECK), enough("coins", COINS)
SWEPT, SWEPT_AT_FIFTEEN = sweepable(STANDARD), sweepable(Rules(fifteen=True))
NAPOLA = worth("napola", "1d 2d 3d", napola=True)
# What the estimate of a deal's length assumes.
REPLY_SECONDS, THINKING_SECONDS, USUAL_DEALS = 2, 5, (3, 5)
DEAL_MINUTES = round(PLAYS / 2 * (REPLY_SECONDS + THINKING_SECONDS) / 60)

CIRULLA = Rules(cirulla=True)
USUAL_TARGETS = {
    key: rule.get("game", {}).get("target") for key, rule in house_rules(Names(translator("en"))).items()
}
DEALING = [f"There are {CARDS} cards. Everyone gets {HAND}, and {OPENING} go face up", f"gets {HAND} more"]
LOW_TOTALS = {total(hand) for hand in combinations(COINS, HAND) if CIRULLA.game.declaration(hand)}
OPENINGS = {CIRULLA.game.opening_scope(cards): total(cards) for cards in combinations(COINS, OPENING)}
PICCOLA = [worth("piccola", " ".join(map(str, COINS[:size])), cirulla=True) for size in range(len(COINS) + 1)]

PHRASES = {
    "lesson": [
        f"the knave is {KNAVE}, the knight {KNIGHT} and the king {KING}",
        f"the {SETTEBELLO.value} of coins",
        "A 7 counts {}, a 6 counts {}, an ace {} and a 5 counts {}".format(
            *map(PRIMIERA_POINTS.get, (7, 6, ACE, 5))
        ),
        f"leads with {TARGET} or more",
        f"Capture with your {STEPS['equal'].move.card.value}",
    ],
    "how-to-play": [
        f"There are {CARDS} cards",
        f"the ace, worth {ACE}, up to {KNAVE - 1}",
        f"gets {HAND} cards, and {OPENING} go face up",
        f"gets {HAND} more",
        f"you score {SCOPA} point",
        f"After {PLAYS} plays",
        f"Then {POINT} point",
        f"the {SETTEBELLO.value} of coins",
        f"leads with {TARGET} or more",
    ],
    "scoring": [
        f"Each scopa scores {SCOPA}",
        f"more cards scores {POINT}",
        f"{MOST_CARDS} of the {CARDS} are enough, and {tie('cards', DECK)} each",
        f"more coins scores {worth('coins', '2d')}",
        f"{MOST_COINS} of the {len(COINS)} are enough, and {tie('coins', COINS)} each",
        f"scores {worth('settebello', '7d')} for whoever",
        f"higher total scores {worth('primiera', '2d 2c 2s 2b')}",
    ],
    "tips": [
        f"leave {SWEPT[-1]} or less",
        f"adds up to {SWEPT[-1]} or less",
        f"adds up to {SWEPT[-1] + 1} or more",
        f"leaves {SWEPT[-1]} or less, or makes a sum of {SETTEBELLO.value}",
        f"all four sixes, leaving {total(parse_cards('6c'))} is safe",
        f"has {MOST_COINS} coins",
        f"with {MOST_CARDS} cards in sight",
        f"remembers {CARDS} cards",
        f"the {len(Suit)} sevens, then add the {len(COINS)} coins",
    ],
    "partners": [
        f"{FOUR.plays // 4 // FOUR.hand} hands of {FOUR.hand} cards",
        f"only {FOUR.plays // 4} of the deal’s {FOUR.plays} plays",
        f"{MOST_COINS} coins between you",
    ],
    "more-games": [
        f"{THREE.plays // 3 // THREE.hand} hands of {THREE.hand} cards",
        f"So {enough('cards', DECK, sides=3)} cards can be enough",
        f"{SCOPONE.hand} cards each and {SCOPONE.opening_size} on the table",
        f"{SCIENTIFICO.hand} cards each and an empty table, so {SCIENTIFICO.plays} plays",
        f"The ace, 2 and 3 of coins in one pile score {NAPOLA}",
        f"unbroken order adds {worth('napola', '1d 2d 3d 4d', napola=True) - NAPOLA}",
        f"This scores {worth('napola', '1d 2d 3d 4d 6d', napola=True)}. Without the 5, the 6 adds nothing",
        f"The king of coins scores {worth('re_bello', '10d', re_bello=True)}",
        f"add up to {FIFTEEN}",
        f"must make {FIFTEEN}",
        f"anything from {SWEPT_AT_FIFTEEN[0]} to {SWEPT_AT_FIFTEEN[-1]}",
    ],
    "escoba": [
        *DEALING,
        f"Make {FIFTEEN}",
        f"makes {FIFTEEN}",
        f"make {FIFTEEN}",
        f"groups of {FIFTEEN}",
        f"an escoba, and it scores {SCOPA}",
        f"{POINT} point each",
        f"the {SETTEBELLO.value} of coins",
        f"leads with {USUAL_TARGETS['escoba']} or more",
        f"anything from {SWEPT_AT_FIFTEEN[0]} to {SWEPT_AT_FIFTEEN[-1]}",
    ],
    "cirulla": [
        *DEALING,
        f"a scopa, and it scores {SCOPA}",
        f"totals under {max(LOW_TOTALS) + 1}",
        f"The {MATTA.value} of cups",
        f"play it as a {MATTA.value}",
        f"total {OPENINGS[1]}, the dealer takes them for a scopa; if they total {OPENINGS[2]}, for two",
        f"{POINT} point each",
        f"score {PICCOLA[3]}, and each that follows in order adds {PICCOLA[4] - PICCOLA[3]}",
        f"up to the {PICCOLA.index(max(PICCOLA))}",
        f"together score {worth('grande', '8d 9d 10d', cirulla=True)}",
        f"leads with {USUAL_TARGETS['cirulla']} or more",
        f"adds up to {max(SWEPT + SWEPT_AT_FIFTEEN)} or less",
    ],
    "decks": [
        f"still worth only {ACE}",
        f"every {KNAVE}, {KNIGHT} and {KING} out of an ordinary pack of {CARDS + 3 * len(Suit)}",
        f"The {CARDS} cards that remain",
    ],
    "holiday": [
        f"A deal is {PLAYS} plays, and with two players {PLAYS // 2} of them",
        f"within {REPLY_SECONDS} seconds, so if you think for {THINKING_SECONDS} seconds",
        f"about {DEAL_MINUTES} minutes",
        "A match to {} is usually {} to {} deals: {} minutes or so".format(
            TARGET, *USUAL_DEALS, DEAL_MINUTES * USUAL_DEALS[1]
        ),
        f"{TARGET} and {Rules(target=21).target} are usual",
    ],
    "questions": [
        f"a match goes to {TARGET}",
        f"There are {CARDS}: ace to {KNAVE - 1}",
        f"gets {HAND} at a time, and {OPENING} start",
        f"It scores {SCOPA} point",
    ],
}


def figures_of(picture):
    """The numbers that a caption may quote from its picture."""
    cards = [
        *picture.table,
        *picture.hand,
        *(card for pile in picture.piles if len(pile) <= 4 for card in pile),
    ]
    figures = {card.value for card in cards}
    if picture.move:
        figures |= {picture.move.card.value, picture.left}
    if picture.kind == "unplayed":
        values = picture.rules.game.declared_values(cards) if picture.hand else [total(cards)]
        figures |= {*values, sum(values), picture.unplayed_points}
    if picture.move and picture.rules.game.makes_fifteen:
        figures.add(picture.move.card.value + total(picture.move.taken))
    if picture.piles and picture.kind != "sevens":
        figures |= {*picture.score.points, *picture.score.counts["primiera"], *picture.score.counts["cards"]}
    return figures | ({worth("settebello", "7d")} if picture.hand == (SETTEBELLO,) else set())


@pytest.mark.parametrize("guide", guides("en").values(), ids=lambda guide: guide.slug)
def test_every_figure_is_one_that_the_rules_give(guide):
    text = re.sub(r"\*|Scopa a 15|^\d\. ", "", DECK_WORDS.sub(r"\1", guide.text), flags=re.MULTILINE)
    for phrase in PHRASES.get(guide.slug, []):
        assert phrase in text
        text = text.replace(phrase, "")
    fence = re.compile(r"^```\w.*?\n(.*?)```", re.MULTILINE | re.DOTALL)
    for picture, caption in zip(guide.pictures, fence.findall(text), strict=True):
        assert set(map(int, re.findall(r"\d+", caption))) <= figures_of(picture), caption
    assert re.findall(r".{0,30}\d.{0,30}", fence.sub("", text)) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_written_sum_adds_up(language):
    text = " ".join(guide.text for guide in guides(language).values())
    sums = re.findall(r"(\d+(?: \+ \d+)+) = (\d+)", text)
    assert len(sums) > 4
    assert [sum(map(int, terms.split(" + "))) for terms, _ in sums] == [int(result) for _, result in sums]


def test_the_lessons_choice_is_between_two_captures():
    choice = STEPS["choice"]
    assert set(captures(choice.move.card, choice.table)) == {
        choice.move.taken,
        frozenset(parse_cards("1b 3c 5s")),
    }


def test_four_sevens_beat_any_other_primiera():
    sevens = [Card(7, suit) for suit in Suit]
    assert primiera(sevens) > primiera(set(DECK) - set(sevens))
