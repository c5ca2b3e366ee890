"""The scorekeeper's scripts count as the rules do."""

import json
from dataclasses import astuple
from itertools import product
from random import Random

import pytest

from scopa import play_match, primiera, score
from scopa.rules.cards import DECK, card_names
from scopa.rules.match import match_winner
from scopa.rules.switches import SWITCHES
from tests.support.games import ALL_RULES, allowed_rules

MODULE = "(path) => import(document.querySelector('[rel=icon]').href.replace(/art.*/, `js/${path}.js`))"
# A deal is told as people would tell it: each row's winner, the length of a run, and each tally.
DESCRIBE = f"""async (matches) => {{
  const {{ describe, rowsFor }} = await ({MODULE})("score/match");
  const {{ awardedTo }} = await ({MODULE})("score/sums");
  return matches.map(({{ rules, names, dealer, deals }}) => {{
    const marked = deals.map(({{ winners, counts, tallies }}) => Object.fromEntries(
      rowsFor(rules).map(({{ key, kind, points }}) => {{
        if (kind === "tally") return [key, tallies[key].map((count) => count * points[0])];
        const beyondShortest = kind === "run" ? Math.max(...counts[key]) - 3 : 0;
        return [key, awardedTo(names.length, winners[key], points[beyondShortest])];
      }})));
    const {{ after, winner, nextDealer }} = describe({{ rules, names, dealer, deals: marked }});
    return [after, winner, nextDealer];
  }});
}}"""
STANDINGS = f"""async (cases) => {{
  const {{ standing }} = await ({MODULE})("score/sums");
  return cases.map((given) => standing(...given));
}}"""
PRIMIERE = f"""async (deals) => {{
  const {{ primieraOf, soleHighest }} = await ({MODULE})("counting/count");
  const points = JSON.parse(document.getElementById("calculator").dataset.points);
  const totals = deals.map((piles) => piles.map((pile) => primieraOf(pile, points).total));
  return totals.map((each) => [each, soleHighest(each)]);
}}"""
REFUSALS = f"""async (asked) => JSON.parse(asked).map((await ({MODULE})("lib/terms")).refusalOf)"""
SCOPE = {"key": "scope", "kind": "tally", "points": [1]}


@pytest.fixture
def page(visitor):
    return visitor().goto("/score")


def told_deal(board):
    found, rules = board.score(), board.rules
    tallies = {"scope": found.scope} | {f"declared_{points}": [0] * rules.sides for points in (3, 10)}
    for hand in board.declared:
        tallies[f"declared_{hand.points}"][rules.side(hand.seat)] += 1
    winners = found.winners | {"outright": board.outright_winner}
    return {"winners": winners, "counts": found.counts, "tallies": tallies}


def told(match):
    sides = match.rules.sides
    return {
        "rules": match.rules.to_dict(),
        "names": [""] * sides,
        "dealer": match.deals[0].board.dealer % sides,
        "deals": [told_deal(deal.board) for deal in match.deals],
    }


def test_whole_matches_of_every_game(page):
    rng = Random(1)
    bot = lambda view: rng.choice(view.legal)  # noqa: E731
    matches = [play_match([bot] * rules.players, rules, rng) for rules in ALL_RULES]
    assert page.evaluate(DESCRIBE, list(map(told, matches))) == [
        [list(map(list, match.totals)), match.winner, match.rules.side(match.next_dealer)]
        for match in matches
    ]


def test_the_form_refuses_what_the_rules_refuse(page):
    """The form turns on the ace's sweep with the switch that scores it, so it never asks for that alone."""
    settings = [dict(zip(SWITCHES, on, strict=True)) for on in product((False, True), repeat=len(SWITCHES))]
    asked = [
        each | {"players": 4, "hand": hand}
        for each in settings
        for hand in (3, 9, 10)
        if each["ace_sweeps"] or not each["ace_scopa"]
    ]
    reasons = page.evaluate(REFUSALS, json.dumps(asked))
    allowed = set(map(astuple, allowed_rules(list(SWITCHES))))
    assert [reason is None for reason in reasons] == [
        (4, 11, each["hand"], *map(each.get, SWITCHES)) in allowed for each in asked
    ]


def test_who_has_won_at_every_score_around_the_target(page):
    near = (0, 10, 11, 12)
    scores = [(a, b, *c) for a in near for b in near for c in [(), *zip(near)]]
    found = page.evaluate(STANDINGS, [[[SCOPE], [{"scope": each}], len(each), 11] for each in scores])
    assert [each["winner"] for each in found] == [match_winner(each, 11) for each in scores]


def test_a_row_can_win_the_match_outright_and_adds_no_point(page):
    rows = [SCOPE, {"key": "coup", "kind": "win", "points": [1]}]
    (found,) = page.evaluate(STANDINGS, [[rows, [{"scope": [12, 1], "coup": [0, 1]}], 2, 11]])
    assert (found["totals"], found["winner"]) == ([12, 1], 1)


def test_the_primiera_of_any_piles(page):
    rng = Random(2)
    deals = []
    for _ in range(500):
        sides, cards = rng.choice((2, 3)), rng.sample(DECK, rng.randrange(8, 41))
        deals.append([cards[side::sides] for side in range(sides)])
    assert page.evaluate(PRIMIERE, [list(map(card_names, piles)) for piles in deals]) == [
        [[primiera(pile) or 0 for pile in piles], score(piles).winners["primiera"]] for piles in deals
    ]
