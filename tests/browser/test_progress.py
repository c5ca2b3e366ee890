"""What the browser remembers: wins, level and settings, and play when it remembers nothing."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scopa import Rules
from scopa.rules.switches import SWITCHES
from tests.support.browser import HAND, PLAYABLE, cards, choose_options, play_card, play_deal
from tests.support.games import before_the_last_play, thirteen_cards
from tests.support.seeding import seed_table

# The defaults of what format 1 did not have.
LATER_SETTINGS = dict.fromkeys(SWITCHES, False) | {"coach": "asked", "total": True}
FORMAT_1 = (Path(__file__).parents[1] / "fixtures" / "browser-storage-1.json").read_text(encoding="utf-8")
ABOUT_TO_WIN = before_the_last_play(Rules(target=1), lambda match: match.winner == 0)


def store(guest, texts):
    page = guest.goto("/")
    page.evaluate("(texts) => { Object.assign(localStorage, texts); }", texts)
    page.reload()
    return page


def with_format_1(guest, text=FORMAT_1):
    return store(guest, {key: json.dumps(value) for key, value in json.loads(text).items()})


def expect_progress(guest, *, level, streak, **games):
    page = guest.goto("/progress")
    expect(page.locator("#level")).to_contain_text(level)
    expect(page.locator("#streak")).to_contain_text(f"Wins in a row: {streak}")
    for against, won_and_played in games.items():
        assert (
            tuple(map(int, page.locator(f"[data-against={against}] td").all_inner_texts()[:2]))
            == won_and_played
        )


def expect_format_1_progress(guest):
    level = "Level 41 of 5 stars to level 5"
    expect_progress(
        guest, level=level, streak="2 (best 3)", easy=(2, 2), medium=(1, 1), hard=(1, 2), people=(1, 2)
    )


def test_a_win_counts_once_across_tabs_and_reloads(visitor, site):
    guest = visitor()
    page = guest.sit(seed_table(site, ABOUT_TO_WIN, ["Ada", "medium"])[0])
    second_tab = guest.context.new_page()
    second_tab.goto(page.url)
    second_tab.wait_for_selector(PLAYABLE)
    play_deal(page)
    expect(second_tab.locator("#sheet-title")).to_have_text("You win!")
    page.reload()
    expect(page.locator("#sheet")).to_contain_text("You have reached level 2!")
    expect_progress(guest, level="Level 20 of 3 stars", streak=1, easy=(0, 0), medium=(1, 1))
    expect(guest.goto("/games").locator("#game-count")).to_have_text("1 game")
    expect(guest.goto("/").locator("#look-back")).to_be_visible()
    expect(page.locator("#continue")).to_be_hidden()


def test_resigning_is_a_loss_and_opens_the_seal(visitor):
    guest = visitor()
    page = guest.start()
    play_card(page)
    page.click("[data-open=menu]")
    page.click("#menu-resign")
    page.click("#resign .primary")
    expect(page.locator("#sheet")).to_contain_text("You resigned.")
    page.click("#sheet [data-open=seal]")
    expect(page.locator(".seal-check")).to_contain_text("Checked in this browser")
    page.evaluate(
        """const seats = JSON.parse(localStorage["scopa.seats"]);
        for (const seat of Object.values(seats.data)) delete seat.seal;
        localStorage["scopa.seats"] = JSON.stringify(seats);"""
    )
    page.reload()
    expect(page.locator(".seal-check")).to_contain_text("did not see the seal during the deal")
    expect_progress(guest, level="Level 1", streak=0, easy=(0, 1))


def test_storage_of_format_1_opens_whole(visitor, site):
    match = thirteen_cards(Rules())
    ticket = seed_table(site, match)[0]
    text = (
        FORMAT_1.replace("TABLE", ticket["id"])
        .replace("TOKEN", ticket["token"])
        .replace("SEAL", match.deals[0].seal)
    )
    guest = visitor()
    with_format_1(guest, text)
    expect_format_1_progress(guest)
    page = guest.goto("/")
    expect(page.locator("#play-summary")).to_have_text(
        "Hard · Partners · Scopone · Napola · Re bello · Asso piglia tutto · To 21"
    )
    assert guest.stored("settings") == LATER_SETTINGS | json.loads(text)["scopa.settings"]["data"]
    page.click("#continue a")
    expect(page.locator(PLAYABLE)).to_have_count(len(match.view(0).hand))


@pytest.mark.parametrize(
    "text", ["{oops", "null", '{"format": 1, "data": {"deck": 7, "x": null, "y": {"token": []}}}']
)
def test_corrupt_storage_does_not_stop_play(visitor, text):
    guest = visitor()
    store(guest, {f"scopa.{name}": text for name in ("settings", "results", "seats")})
    play_card(guest.start())
    expect_progress(guest, level="Level 1", streak=0)


def test_what_cannot_be_read_is_not_overwritten(visitor):
    newer = '{"format": 2, "data": {"deck": "tarot"}}'
    guest = visitor()
    store(guest, {"scopa.settings": newer, "scopa.seats": "{oops"})
    page = guest.start()
    assert page.evaluate("[localStorage['scopa.settings'], localStorage['scopa.seats.damaged']]") == [
        newer,
        "{oops",
    ]


def test_blocked_storage_still_plays_and_survives_a_reload(visitor):
    guest = visitor()
    guest.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Blocked'); } });"
    )
    page = guest.goto("/")
    expect(page.locator("#forgetful")).to_be_visible()
    choose_options(page, level="medium")
    page.click("[data-action=play]")
    play_card(page)
    hand = cards(page, HAND)
    page.reload()
    page.wait_for_selector(PLAYABLE)
    assert cards(page, HAND) == hand
    assert "#" not in page.url
