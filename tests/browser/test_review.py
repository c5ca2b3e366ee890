"""The review page. The plays are random, so there are mistakes whatever the search's exact numbers."""

import json
import re

import pytest
from playwright.sync_api import expect

from scopa import Record, Rules
from scopa.coach.review import positions
from scopa.rules.cards import card_names
from tests.support.browser import HAND, TABLE, axe_violations, cards
from tests.support.browser import play_deal as play_on
from tests.support.games import random_match
from tests.support.seeding import seed_table
from tests.support.server_client import client_for, open_table, play_deal

MATCH = random_match(Rules(target=6), seed=1)
RECORD = Record(MATCH, ("<b>Ada</b>", "Hops")).to_dict()
LAST = positions(MATCH.deals[-1])
SMALL, WIDE = (360, 640), (1440, 900)

MISFITS = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => [each.id || each.className, each.getBoundingClientRect()]);
  const small = boxes("main :is(button, a, select, input)")
    .filter(([, box]) => box.width < 44 || box.height < 44);
  const outside = boxes("main :is(.card, .chip, .box, p, dd)")
    .filter(([, box]) => box.left < -1 || box.right > innerWidth);
  return [...small, ...outside].map(([name]) => name);
}"""


def choose_file(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a record").click()
    chooser.value.set_files({"name": "record.json", "mimeType": "application/json", "buffer": content})


def reviewing(visitor, record=RECORD):
    page = visitor.goto("/review")
    page.get_by_text("Open a record that you downloaded").wait_for()
    choose_file(page, json.dumps(record).encode("utf-16"))
    page.wait_for_selector("#findings")
    return page


def expect_position(page, step):
    expect(page.locator("#step")).to_have_value(str(step))
    assert cards(page, TABLE) == card_names(LAST[step].board.table)
    assert sorted(cards(page, HAND)) == sorted(card_names(sum(LAST[step].hands, ())))


def numbers(locator):
    return [float(text.split()[0].replace("−", "-")) for text in locator.all_inner_texts()]


def expect_first_screen(page):
    assert page.locator("#turning-points button").count() in (1, 2)
    for part in page.locator("#story, #accuracy dd, #turning-points button").all():
        expect(part).to_be_in_viewport(ratio=1)


def test_it_opens_with_the_story_and_steps_by_buttons_keys_and_graph(visitor):
    page = reviewing(visitor(SMALL))
    expect_first_screen(page)
    assert not re.search(r"\b[Yy]ou\b", page.inner_text(".report") + page.inner_text("#verdict"))
    costs = [
        float(text.partition("−")[2])
        for text in page.locator("#lessons :is(.slip, .blunder)").all_inner_texts()
    ]
    assert costs
    assert costs == sorted(costs, reverse=True)
    assert "<b>Ada</b>" in page.inner_text("#split")
    *parts, result = numbers(page.locator("#split dd"))
    own, other = MATCH.deals[-1].board.score().points
    assert sum(parts) == pytest.approx(result) == own - other

    step = int(page.locator("#turning-points button").last.get_attribute("data-step"))
    page.locator("#turning-points button").last.click()
    expect_position(page, step)
    expect(page.locator("#board")).to_be_in_viewport()
    page.get_by_role("button", name="Next play").click()
    expect_position(page, step + 1)
    page.keyboard.press("ArrowLeft")
    expect_position(page, step)
    graph = page.locator("#step")
    graph.click(position={"x": graph.bounding_box()["width"] / 2, "y": 10})
    expect_position(page, 18)
    page.keyboard.press("End")
    page.get_by_role("button", name="Next play").press("Enter")
    expect_position(page, 36)
    expect(page.locator("#verdict")).to_contain_text("The deal is over")
    assert page.evaluate(MISFITS) == []


def test_a_refused_file_names_the_cause_and_a_reload_keeps_the_record(visitor):
    page = reviewing(visitor())
    broken = RECORD | {"deals": [RECORD["deals"][0] | {"moves": ["12x"]}]}
    choose_file(page, json.dumps(broken).encode())
    expect(page.locator("#problem")).to_contain_text("Deal 1, move 1 ('12x'): '12x' is not a card.")
    choose_file(page, b" " * 1_000_001)
    expect(page.locator("#problem")).to_contain_text("over 1 MB")
    expect(page.locator("#findings")).to_be_visible()

    page.select_option("#deal", label="Whole match")
    expect(page.locator("#story")).to_contain_text("won the match")
    page.locator("#turning-points button").first.click()
    expect(page.locator("#board")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#deal")).to_have_value("all")
    expect(page.locator("#story")).to_contain_text("won the match")
    assert numbers(page.locator("#split dd"))[-1] == MATCH.scores[0] - MATCH.scores[1]
    page.select_option("#deal", "1")
    page.wait_for_url("**/review?deal=1&seat=0")
    page.reload()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the record").click()
    assert json.loads(download.value.path().read_text()) == RECORD
    expect(page.locator("#deal")).to_have_value("1")


def test_a_seal_without_its_salt_is_said_to_be_unchecked(visitor):
    first, second, *_ = RECORD["deals"]
    page = reviewing(visitor(), RECORD | {"deals": [first, second | {"salt": None}]})
    expect(page.locator("#summary")).to_contain_text("Shuffle not checked")
    page.select_option("#deal", "1")
    expect(page.locator("#summary")).not_to_contain_text("not checked")


def test_a_played_deal_can_be_tried_again_and_from_the_other_side(visitor, site):
    player = visitor(settings={"deck": "french"})
    with client_for(site) as http:
        ada = open_table(http, ("easy", "me"), name="Hops")
        page = player.goto(f"/t/{ada.id}/review")
        expect(page.locator("#problem")).to_have_text("There is no finished deal to review yet.")
        assert axe_violations(page) == []
        play_deal([ada])
    player.sit({"id": ada.id, "token": ada.token})
    page.get_by_role("link", name="Review").click()
    page.wait_for_selector("#findings")
    assert not re.search("coins|cups|swords", page.inner_text("main"))
    expect(page.locator("#seat")).to_have_value("1")
    expect(page.locator("#accuracy dt").first).to_have_text("You")

    page.locator("#step").fill("0")
    page.locator("#step").fill("0" if page.is_visible("#board > .open-hand .played") else "1")
    theirs, mine = cards(page, f".far-hands {HAND}"), cards(page, f"#board > .open-hand {HAND}")
    table, step = cards(page, TABLE), page.input_value("#step")
    page.click("#try-here")
    page.wait_for_selector(f"button[data-card='{mine[0]}'][aria-disabled=false]")
    assert (sorted(cards(page, HAND)), sorted(cards(page, TABLE))) == (sorted(mine), sorted(table))

    page.get_by_role("link", name="Back to the review").click()
    expect(page.locator("#board")).to_be_in_viewport()
    expect(page.locator("#step")).to_have_value(step)

    page.select_option("#seat", "0")
    page.get_by_role("button", name="Play this deal from the other side").click()
    page.wait_for_selector(f"button[data-card='{theirs[0]}']")
    assert set(cards(page, HAND)) >= set(theirs)


def test_a_mistake_names_its_idea_and_is_tried_again_at_the_matchs_score(visitor):
    page = reviewing(visitor())
    page.locator("#lessons button").first.click()
    expect(page.locator("#verdict a")).to_have_attribute("href", re.compile(r"^/guides/ideas/\w+$"))
    step, scores = page.input_value("#step"), MATCH.totals[-2]
    page.click("#try-here")
    expect(page.locator("#score")).to_contain_text(f"Points (6): {scores[0]}–{scores[1]}")
    play_on(page)
    page.locator("#sheet").get_by_role("link", name="Back to the review").click()
    expect(page.locator("#step")).to_have_value(step)
    expect(page.locator("#board")).to_be_in_viewport()


@pytest.mark.parametrize(
    "rules",
    [Rules(players=3, napola=True), Rules(players=4, fifteen=True), Rules(players=4, hand=10)],
    ids=["three", "fifteen", "scopone"],
)
def test_it_fits_a_small_phone_and_a_desktop_and_passes_axe(visitor, rules):
    reader = visitor(SMALL)
    names = ("W" * 24, *["Hops"] * (rules.players - 1))
    page = reviewing(reader, Record(random_match(rules, seed=2), names).to_dict())
    expect_first_screen(page)
    for size in (SMALL, WIDE):
        reader.resize(size)
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
        assert page.evaluate(MISFITS) == []
        heights = set()
        for step in (0, 13, 22, rules.plays):
            page.locator("#step").fill(str(step))
            heights.add(page.locator("#board").bounding_box()["height"])
        assert len(heights) == 1, "the buttons under the board must stay put"
    assert axe_violations(page) == []


def test_no_other_record_is_offered_while_a_review_loads(visitor, site):
    guest, asked = visitor(), []
    guest.page.route("**/api/tables/*/review?*", lambda route: asked.append(route))
    with guest.page.expect_request("**/api/tables/*/review?*"):
        page = guest.goto(f"/t/{seed_table(site, MATCH)[0]['id']}/review")
    expect(page.locator("#status")).to_contain_text("going over")
    assert page.locator("#open").is_hidden()
    asked.pop().continue_()
    expect(page.locator("#open")).to_be_visible()
