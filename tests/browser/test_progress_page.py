"""The progress page: the rating, the points, the costliest ideas, and whether the cards are fair."""

from itertools import product
from math import comb

import pytest
from playwright.sync_api import expect

from scopa import Record, Rules
from scopa.coach.rating import Rating, pooled
from tests.support.browser import SIZES, axe_violations
from tests.support.games import random_match
from tests.support.progress import call, figures, game, keep, script


def showing(guest, games, record=None):
    page = guest.goto("/progress")
    keep(page, games, record)
    return page


def test_a_newcomer_is_told_what_will_be_here(visitor):
    page = visitor().goto("/progress")
    expect(page.locator("#standing")).to_contain_text("Finish a match")
    expect(page.locator("#invitation")).to_be_visible()
    expect(page.locator("[id$=-empty]:visible")).to_have_count(3)
    assert axe_violations(page) == []


def test_the_panels_add_up_the_matches(visitor):
    guest = visitor()
    page = showing(guest, [game(day, figures=figures(1000 + 100 * day)) for day in range(4)])
    expect(page.locator("#standing")).to_contain_text("Between 950 and 1350, from your last 16 deals")
    expect(page.locator("#curve [role=img]")).to_have_accessible_name(
        "From 1000 (Jan 1, 2027) to 1150 (Jan 4, 2027). The highest on the line is 1150."
    )
    expect(page.locator("[data-row=cards] td")).to_have_text(["75%", "25%"])
    expect(page.locator("[data-row=scope] td")).to_have_text(["0.50", "1.25"])
    costliest = page.locator("#idea-rows li").first
    expect(costliest).to_contain_text("6.0 points in 8 mistakes")
    expect(costliest.locator(".button")).to_have_attribute("href", "/puzzles?idea=no_sweep")
    expect(page.locator("#fairness-verdict")).to_contain_text("So far, yes")
    expect(page.locator("[data-kind=sevens] p")).to_have_text("Sevens: 28 28 expected")
    assert axe_violations(page) == []
    for size in SIZES:
        guest.resize(size)
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_coached_play_counts_only_for_its_cards_and_chosen_decks_for_nothing(visitor):
    unrated = [game(day, kind=kind, rated=False) for day, kind in enumerate(("practice", "known"))]
    sealed = {"seal": "0" * 64}
    page = showing(visitor(), unrated, {"deals": [{}, sealed]})
    expect(page.locator("#standing")).to_contain_text("Only a match without hints is rated")
    expect(page.locator("[id$=-empty]:visible")).to_have_count(3)
    keep(page, [game(2, kind="practice", rated=False)], {"deals": [sealed, sealed]})
    expect(page.locator("[data-kind=sevens] p")).to_have_text("Sevens: 7 7 expected")
    expect(page.locator("[id$=-empty]:visible")).to_have_count(2)


def test_a_range_that_reaches_random_play_is_not_called_easy(visitor):
    page = showing(visitor(), [game(0, figures=figures(700))])
    expect(page.locator("#standing")).to_contain_text("A first guess")
    keep(page, [game(day, figures=figures(900)) for day in range(4)])
    expect(page.locator("#standing")).to_contain_text("about as well as Easy")


def test_the_rating_follows_the_latest_forty_deals(visitor):
    games = [game(day, figures=figures(1800 if day >= 190 else 600)) for day in range(200)]
    expect(showing(visitor(), games).locator("#standing .rating")).to_have_text("1800")


def test_a_kept_record_is_studied_and_ratings_are_pooled_as_the_coach_pools_them(visitor):
    match = random_match(Rules(target=1), seed=2)
    record = Record(match, ("Ada", "Hops")).to_dict()
    page = showing(visitor(), [game(0, deals=len(match.deals), figures=None)], record)
    page.reload()
    expect(page.locator("#standing")).to_contain_text("from 1 deal")
    expect(page.locator("#idea-rows li").first).to_have_attribute("data-idea", "sweep")
    ratings = [Rating(900, 310, 4.5), Rating(-120, 400, 2), Rating(1700, 150, 7)]
    found = call(page, "history/rating.js", "pooled", [each._asdict() for each in ratings])
    assert found == pytest.approx(pooled(ratings)._asdict())


@pytest.mark.parametrize(
    ("sevens", "luck", "verdict"),
    [(175, "bad", "not imagining it"), (225, "good", "have been lucky"), (150, "bad", "please report it")],
)
def test_unusual_cards_are_admitted(visitor, sevens, luck, verdict):
    dealt = figures()["dealt"] | {"sevens": [sevens, 200, 100]}
    page = showing(visitor(), [game(0, figures=figures(dealt=dealt))])
    expect(page.locator("#fairness-verdict")).to_contain_text(verdict)
    expect(page.locator("[data-kind=sevens]")).to_have_attribute("data-luck", luck)
    expect(page.locator("#fairness-report")).to_be_visible(visible="report" in verdict)


def exact_chances(kind, own, deals):
    """Of each count, when a seat gets `own` of 36 cards, `kind` of which are wanted, in every deal."""
    once = [comb(kind, got) * comb(36 - kind, own - got) / comb(36, own) for got in range(kind + 1)]
    chances = [1]
    for _ in range(deals):
        sums = [0] * (len(chances) + kind)
        for (had, before), (got, chance) in product(enumerate(chances), enumerate(once)):
            sums[had + got] += before * chance
        chances = sums
    return chances


def test_the_band_holds_19_fair_players_in_20_and_is_no_wider_than_it_must_be(visitor):
    page = visitor().goto("/progress")
    cases = [exact_chances(*case) for case in product((1, 4, 9), (9, 12, 18), (1, 2, 4, 10, 40, 150))]
    moments = []
    for chances in cases:
        mean = sum(got * chance for got, chance in enumerate(chances))
        moments.append([0, mean, sum((got - mean) ** 2 * chance for got, chance in enumerate(chances))])
    run = "async ([module, all]) => all.map((await import(module)).againstChance)"
    bands = page.evaluate(run, [script(page, "progress/chance.js"), moments])
    for chances, band in zip(cases, bands, strict=True):
        low, high = int(band["low"]), int(band["high"])
        assert sum(chances[low + 1 : high]) < 0.955
        assert sum(chances[low : high + 1]) >= 0.95
