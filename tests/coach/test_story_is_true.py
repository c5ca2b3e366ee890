"""Every sentence of a story, and of what then happened, is read back and recounted from the record."""

import re
from collections import Counter
from itertools import count
from random import Random

import pytest

from scopa import Match, Rules, View
from scopa.coach.grading import Grade, GradedPlay, Verdict
from scopa.coach.review import Review, decisions
from scopa.coach.story import match_story
from scopa.rules.cards import DECK
from scopa.words import story
from scopa.words.comments import comment
from scopa.words.people import People, distinct_names
from scopa.words.phrases import Phrases
from scopa.words.translator import translator
from tests.support.games import FURTHER_RULES, random_match
from tests.support.oracle import Position, measure, opening_scope, rank, taker

NAMES = ("Ada", "bea", "Cy", "Di")
ENGLISH, ITALIAN = Phrases(translator("en")), Phrases(translator("it"))
CARDS = {ENGLISH.card(card): card for card in DECK}
ROWS = {
    f"the {key.replace('_', ' ')}": key for key in ("cards", "coins", "settebello", "primiera", "re_bello")
}
ROWS |= {"the Napola": "napola", "the scope": "scope", "declared hands": "declared"}
ROWS |= {"the piccola": "piccola", "the grande": "grande", "the point for most sevens": "sevens"}
ROWS |= {"the point for most cards": "cards", "the point for most coins": "coins"}
GAMES = [
    Rules(),
    Rules(players=3),
    Rules(players=4, napola=True, re_bello=True, target=21),
    Rules(players=4, hand=10),
    Rules(fifteen=True),
    Rules(ace_sweeps=True),
]
# Matches with what is rare: openings taken, and a win by all ten coins.
RARE = [(Rules(escoba=True, target=1), seed) for seed in (0, 286)] + [
    (Rules(cirulla=True, target=1), seed) for seed in (0, 1, 31, 134)
]
CHECKS = {}


def reads(pattern):
    """Registers the check of one kind of sentence. It gets the facts, and the text for each `*`."""
    return lambda check: CHECKS.setdefault(re.escape(pattern).replace(r"\*", "(.+?)"), check)


def numbers(score):
    return [int(each) for each in score.split("–")]


def items(series):
    return re.split(", | and ", series)


def winner(counts):
    return counts.index(max(counts)) if max(counts) and counts.count(max(counts)) == 1 else None


class Recount:
    """A finished deal by the naive rules."""

    def __init__(self, deal):
        self.end = end = Position(View(deal.board, 0, (), ()))
        self.moves, self.dealer, self.rules = deal.board.moves, deal.board.dealer, end.rules
        self.rows, self.hauls = [*end.categories(), "declared"], end.hauls()
        self.points = [haul.total() for haul in self.hauls]

    def counts(self, row):
        return [measure(row, pile) for pile in self.end.piles]

    def seat(self, play):
        return (self.dealer + 1 + play) % self.rules.players

    def is_scopa(self, play):
        return Position(self.end.view, play).sweeps(*self.moves[play])


class Facts:
    """The deals so far, the last of which a deal's sentences are about, at `play`."""

    def __init__(self, deals, review, reader):
        self.deals, self.deal, self.review, self.reader, self.play = deals, deals[-1], review, reader, None
        self.sides = range(self.deal.end.sides)
        self.totals = [
            [sum(deal.points[side] for deal in deals[:count]) for side in self.sides]
            for count in range(len(deals) + 1)
        ]
        self.leader = winner(self.totals[-1])

    def seats(self, who):
        named = [self.reader if name.lower() == "you" else NAMES.index(name) for name in items(who)]
        assert self.reader is None or NAMES[self.reader] not in who
        return sorted(named)

    def side(self, who):
        side = self.seats(who)[0]
        assert self.seats(who) == list(range(side, self.deal.rules.players, len(self.sides)))
        return side

    def given_up(self, side):
        mistakes = (each for each in self.review.grades if each.verdict == "mistake")
        return sum(each.loss for each in mistakes if each.seat % len(self.sides) == side)

    def others(self, side, of):
        return sum(of(other) for other in self.sides if other != side) / (len(self.sides) - 1)

    def share_of_play(self):
        """How much of the winner's margin the mistakes account for."""
        points, side = self.deal.points, winner(self.deal.points)
        margin = points[side] - self.others(side, points.__getitem__)
        return (self.others(side, self.given_up) - self.given_up(side)) / margin

    def check(self, sentence, seen):
        if self.deal.rules.escoba:
            assert "scop" not in sentence
            sentence = (
                sentence.replace("an escoba", "a scopa")
                .replace("escobas", "scope")
                .replace("escoba", "scopa")
            )
        pattern = next(pattern for pattern in CHECKS if re.fullmatch(pattern, sentence))
        seen.add(pattern)
        CHECKS[pattern](self, *re.fullmatch(pattern, sentence).groups())


@reads("The deal ended without a winner, *.")
def _level_deal(facts, score):
    assert winner(facts.deal.points) is None
    assert numbers(score) == sorted(facts.deal.points, reverse=True)


@reads("* won the deal *, with *.")
def _won_deal(facts, who, score, rows):
    assert facts.side(who) == winner(facts.deal.points)
    assert numbers(score) == sorted(facts.deal.points, reverse=True)
    haul = +facts.deal.hauls[facts.side(who)]
    assert [ROWS[row] for row in items(rows) if row in ROWS] == [
        row for row in facts.deal.rows if row in haul
    ]
    assert sum(map(int, re.findall(r"(\d+) scop", rows))) == haul["scope"]


@reads("At *, nobody got *.")
def _tied_race(facts, score, row):
    assert numbers(score) == sorted(facts.deal.counts(ROWS[row]), reverse=True)
    assert numbers(score)[0] == numbers(score)[1]
    assert taker(ROWS[row], facts.deal.end.piles) is None


@reads("* took * at *, by having more *.")
def _tie_break(facts, who, row, score, cards):
    piles = facts.deal.end.piles
    assert (ROWS[row], facts.side(who)) == ("sevens", taker("sevens", piles))
    assert numbers(score) == sorted(facts.deal.counts("sevens"), reverse=True)
    second, first = sorted(rank("sevens", pile) for pile in piles)[-2:]
    place = ["7s", "6s", "aces", "5s", "4s", "3s", "2s"].index(cards)
    assert first[:place] == second[:place] != ()
    assert first[place] > second[place]


@reads("* took all ten coins, which wins the match outright.")
def _outright(facts, who):
    assert facts.side(who) == facts.deal.end.outright()


@reads("* dealt, and took the opening cards for * *.")
def _opening(facts, who, scope, _noun):
    assert facts.seats(who) == [facts.deal.dealer]
    assert {"a": 1, "2": 2}[scope] == opening_scope(facts.deal.rules, facts.deal.end.view.board.opening)


@reads("Declared hands, which are pure luck, gave *.")
def _declared(facts, shares):
    found = re.findall(r"(\d+) points to (.+?)(?=(?:,| and) \d|$)", shares)
    expected = {side: haul["declared"] for side, haul in enumerate(facts.deal.hauls) if haul["declared"]}
    assert {facts.side(whom): int(points) for points, whom in found} == expected


@reads("* took * narrowly, *.")
def _close_race(facts, who, row, score):
    counts = facts.deal.counts(ROWS[row])
    assert (facts.side(who), numbers(score)) == (winner(counts), sorted(counts, reverse=True))
    assert numbers(score)[0] - numbers(score)[1] <= 3


@reads("Nobody made a mistake, so the luck of the cards decided.")
def _flawless(facts):
    assert not any(map(facts.given_up, facts.sides))


def _costs(facts, costs):
    pattern = r"took (\S+) points from (.+), and (an average of )?(\S+) from (.+)"
    own, whom, average, theirs, others = re.fullmatch(pattern, costs).groups()
    side = facts.side(whom)
    assert facts.reader is None or facts.reader in facts.seats(whom)
    expected = facts.given_up(side), facts.others(side, facts.given_up)
    assert (float(own), float(theirs)) == pytest.approx(expected, abs=0.056)
    if len(facts.sides) == 2:
        assert (average, facts.side(others)) == (None, 1 - side)
    else:
        assert (average, others) == ("an average of ", "the others")


@reads("Mistakes *.")
def _costs_of_a_level_deal(facts, costs):
    _costs(facts, costs)


@reads("Luck counted more than play: mistakes *.")
def _luck(facts, costs):
    _costs(facts, costs)
    assert facts.share_of_play() < 0.52


@reads("Play decided it: mistakes *.")
def _play(facts, costs):
    _costs(facts, costs)
    assert facts.share_of_play() > 0.48


@reads("* won the match *, in * *.")
def _won_match(facts, who, score, deals, _noun):
    _leads(facts, deals, _noun, score, who)
    assert facts.deal.end.outright() is None
    assert max(facts.totals[-1]) >= facts.deal.rules.target


@reads("After * * the score was * to *.")
def _leads(facts, deals, _noun, score, whom):
    assert (int(deals), numbers(score)) == (len(facts.deals), sorted(facts.totals[-1], reverse=True))
    assert facts.side(whom) == facts.leader


@reads("After * * the score was *.")
def _level_match(facts, deals, _noun, score):
    assert (int(deals), sorted(numbers(score))) == (len(facts.deals), sorted(facts.totals[-1]))
    outright = facts.deal.end.outright()
    assert facts.leader is None or outright is not None
    assert numbers(score)[0] == (max(facts.totals[-1]) if outright is None else facts.totals[-1][outright])


@reads("* came back from *, and led from deal * on.")
def _comeback(facts, who, score, deal):
    _led(facts, who, deal)
    own, *others = numbers(score)
    earlier = [total for total in facts.totals[: int(deal)] if total[facts.leader] == own]
    assert sorted([own, *others]) in map(sorted, earlier)
    assert max(others) - own >= 2


@reads("* led from the first deal on.")
def _always_led(facts, who):
    _led(facts, who, 1)


@reads("* led from deal * on.")
def _led(facts, who, deal):
    before, *since = map(winner, facts.totals[int(deal) - 1 :])
    assert before != facts.side(who)
    assert set(since) == {facts.side(who)}


@reads("The biggest difference was *: * in points.")
def _difference(facts, row, score):
    second = max((side for side in facts.sides if side != facts.leader), key=facts.totals[-1].__getitem__)
    own, theirs = (
        sum((deal.hauls[side] for deal in facts.deals), Counter()) for side in (facts.leader, second)
    )
    assert numbers(score) == [own[ROWS[row]], theirs[ROWS[row]]]
    assert own[ROWS[row]] - theirs[ROWS[row]] == max(own[each] - theirs[each] for each in own)


@reads("The widest margin came in deal *: *.")
def _widest(facts, deal, score):
    assert numbers(score) == sorted(facts.deals[int(deal) - 1].points, reverse=True)
    assert numbers(score)[0] - numbers(score)[-1] == max(
        max(each.points) - min(each.points) for each in facts.deals
    )


def _move(facts, who, play, card=None):
    move = facts.deal.moves[play]
    assert facts.seats(who) == [facts.deal.seat(play)]
    assert card is None or CARDS[card] == move.card
    return move


@reads("* then made a scopa with *.")
def _swept_next(facts, who, card):
    _swept(facts, who, card, later=1)


@reads("* then took nothing.")
def _took_nothing(facts, who):
    assert not _move(facts, who, facts.play + 1).taken


@reads("* then took * with *.")
def _took_next(facts, who, cards, card):
    _took(facts, who, cards, card, later=1)


@reads("* took * later, at play *.")
def _took_later(facts, who, card, play):
    assert int(play) - 1 > facts.play + 1
    assert CARDS[card] in _move(facts, who, int(play) - 1).taken


@reads("* made a scopa soon after, at play *.")
def _swept_later(facts, who, play):
    _swept(facts, who, None, later=int(play) - 1 - facts.play)
    assert 1 < int(play) - 1 - facts.play < 2 * facts.deal.rules.players
    is_own = (int(play) - 1 - facts.play) % len(facts.sides) == 0
    assert is_own == (facts.review.grades[facts.play].grade is Grade.GOOD_FIND)


@reads("* made the last capture, and with it got *.")
def _left_over(facts, who, card):
    assert facts.side(who) == facts.deal.end.last
    assert CARDS[card] in facts.deal.end.table


@reads("In the end * decided *.")
def _decided(facts, card, row):
    deal, mover = facts.deal, facts.deal.seat(facts.play) % len(facts.sides)
    piles = [pile - {CARDS[card]} for pile in deal.end.piles]
    piles[mover].add(CARDS[card])
    assert taker(ROWS[row], deal.end.piles) not in (None, mover, taker(ROWS[row], piles))


@reads("* made a scopa with *.")
def _swept(facts, who, card, later=0):
    _move(facts, who, facts.play + later, card)
    assert facts.deal.is_scopa(facts.play + later)


@reads("* took * with *.")
def _took(facts, who, cards, card, later=0):
    taken = _move(facts, who, facts.play + later, card).taken
    assert cards == f"{len(taken)} cards" or {CARDS[name] for name in items(cards)} == taken
    assert not facts.deal.is_scopa(facts.play + later)


@reads("* laid down *.")
def _laid(facts, who, card):
    assert not _move(facts, who, facts.play, card).taken


def graded_at_random(view, move, rng, careless):
    other = rng.choice(view.legal)
    if other == move or rng.random() > careless:
        return GradedPlay(view.seat, move, move, move, 0, 0, Verdict.BEST)
    if rng.random() < 0.2:
        return GradedPlay(view.seat, move, move, move, 0, 0, Verdict.BEST, Grade.GOOD_FIND, obvious=other)
    return GradedPlay(view.seat, move, other, other, 0, rng.uniform(0.15, 1), Verdict.MISTAKE, Grade.SLIP)


def told(match, index, review, people):
    """Each sentence about the match up to this deal, with the play that it is about."""
    so_far = Match(match.rules, match.deals[: index + 1], match.totals[: index + 1])
    for sentences in story.deal_story(review, people), story.match_story(match_story(so_far), people):
        assert 2 <= len(sentences) <= (3 if match.rules in GAMES else 5)
        yield from ((None, sentence) for sentence in sentences)
    for play, (view, _) in enumerate(decisions(match, index)):
        said = comment(review, view, people)
        yield from ((play, sentence) for sentence in {*said.then, said.in_short})


def test_every_sentence_is_true_of_the_record_and_of_the_right_person():
    rng, seen = Random(0), set()
    for rules, seed in [*zip([*GAMES * 2, *FURTHER_RULES], count()), *RARE]:
        match = random_match(rules, seed)
        deals = [Recount(deal) for deal in match.deals]
        for index, deal in enumerate(match.deals):
            careless, reader = rng.choice((0, 0.4, 1)), rng.choice((None, *range(rules.players)))
            grades = tuple(graded_at_random(*play, rng, careless) for play in decisions(match, index))
            facts = Facts(deals[: index + 1], review := Review(deal, grades), reader)
            for facts.play, sentence in told(match, index, review, People(ENGLISH, rules, NAMES, reader)):
                facts.check(sentence, seen)
    assert seen == set(CHECKS)


@pytest.mark.parametrize(
    ("players", "reader", "opening"),
    [
        (2, 0, ("Hai vinto", "Hops ha vinto")),
        (2, None, ("Ada ha vinto", "Hops ha vinto")),
        (4, 0, ("Tu e Hops\xa02 avete vinto", "Hops\xa01 e Hops\xa03 hanno vinto")),
    ],
)
def test_the_italian_verb_agrees_with_its_subject(players, reader, opening):
    rules, winners = Rules(players=players, target=1), set()
    people = People(ITALIAN, rules, distinct_names(("Ada", "Hops", "Hops", "Hops")[:players]), reader)
    for match in (random_match(rules, seed) for seed in range(6)):
        winners.add(match.winner)
        assert story.match_story(match_story(match), people)[0].startswith(opening[match.winner])
    assert winners == {0, 1}
