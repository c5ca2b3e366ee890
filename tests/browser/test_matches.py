"""Whole matches against Hops, from the home page to the winner's screen."""

import json
import sqlite3
from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from scopa import Match, Record, Rules
from scopa.rules.cards import card_names
from scopa.rules.categories import primiera_cards
from tests.support.browser import (
    HAND,
    PLAYABLE,
    TABLE,
    cards,
    choose_options,
    play_card,
    play_deal,
    play_match,
    table_id,
)
from tests.support.games import PERFT_DECK, before_the_last_play, thirteen_cards
from tests.support.seeding import seed_table
from tests.support.server import Server


def recorded_match(server, page):
    return Record.parse(httpx.get(f"{server.url}/api/tables/{table_id(page)}/record").content).match


def sheet_cells(page, category):
    return page.eval_on_selector_all(
        f"[data-category={category}] td:not(.why)",
        """(cells) => cells.map((cell) => ({
             cards: [...cell.querySelectorAll("[data-face]")].map((card) => card.dataset.face).sort(),
             points: Number(cell.querySelector(".point")?.textContent ?? 0),
           }))""",
    )


def check_sheet(page, match):
    """The result table against the rules' own count of the last deal."""
    board = match.deals[-1].board
    result, sides = board.score(), range(match.rules.sides)
    for category in result.winners:
        points = [result.awarded(category, side) for side in sides]
        if cells := sheet_cells(page, category):
            assert [cell["points"] for cell in cells] == points
        else:
            assert not any(result.counts[category])
        assert page.locator(f"[data-category={category}] .why").count() == (not any(points))
    for category, shown in [("cards", list), ("primiera", primiera_cards)]:
        expected = [sorted(card_names(shown(pile))) for pile in board.final_piles]
        assert [cell["cards"] for cell in sheet_cells(page, category)] == expected
    assert [len(cell["cards"]) for cell in sheet_cells(page, "scope")] == list(board.scope)
    assert page.locator("[data-total=deal] b").all_inner_texts() == list(map(str, result.points))
    assert page.locator("[data-total=match] b").all_inner_texts() == list(map(str, match.scores))


@pytest.mark.parametrize(("players", "level", "target"), [(2, "easy", 11), (4, "medium", 1)])
def test_a_whole_match_and_its_rematch(visitor, site, players, level, target):
    guest = visitor()
    requested = []
    guest.context.on("request", lambda request: requested.append(request.url))
    page = guest.goto("/")
    choose_options(page, players=players, level=level, target=target)
    page.click("[data-action=play]")
    play_match(page)

    match = recorded_match(site, page)
    assert match.rules == Rules(players=players, target=target)
    check_sheet(page, match)
    assert page.inner_text("#sheet-title").startswith("You") == (match.winner == 0)
    assert [(result["against"], result["outcome"]) for result in guest.stored("results").values()] == [
        (level, "won" if match.winner == 0 else "lost")
    ]
    finished = page.url
    page.click("#sheet [data-action=rematch]")
    page.wait_for_url(lambda url: url != finished)
    page.wait_for_selector(PLAYABLE)
    expect(page.locator("#score")).to_contain_text({11: "Points (11): 0–0", 1: "Quick game: 0–0"}[target])
    assert [url for url in requested if not url.removeprefix("blob:").startswith(guest.origin)] == []


@pytest.mark.parametrize(
    "rules",
    [Rules(players=3, napola=True, re_bello=True, ace_sweeps=True), Rules(players=4, hand=10, fifteen=True)],
    ids=["three", "scientifico"],
)
def test_a_deal_under_house_rules(visitor, site, rules):
    page = visitor(settings=rules.to_dict()).start()
    play_deal(page)
    match = recorded_match(site, page)
    assert match.rules == rules
    check_sheet(page, match)


def test_the_tests_server_repeats_a_game_from_its_seed(visitor, seed_file):
    guest, games = visitor(), []
    for seed in ("one", "one", "another"):
        seed_file.write_text(seed)
        page = guest.start()
        play_card(page)
        page.wait_for_selector(PLAYABLE)
        games.append((cards(page, HAND), sorted(cards(page, TABLE))))
    assert games[0] == games[1] != games[2]


def test_a_tied_category_says_why_nobody_scores(visitor, site):
    match = before_the_last_play(
        Rules(), lambda match: match.deals[-1].board.score().winners["coins"] is None
    )
    page = visitor().sit(seed_table(site, match)[0])
    play_deal(page)
    expect(page.locator("[data-category=coins]")).to_contain_text("Level at 5, so nobody scores.")
    assert [cell["points"] for cell in sheet_cells(page, "coins")] == [0, 0]


def test_a_score_sheet_that_failed_to_arrive_during_play_is_fetched_when_the_deal_ends(visitor, site):
    guest = visitor()
    guest.page.route("**/sheet/sheet.js", lambda route: route.abort(), times=1)
    with guest.page.expect_event("requestfailed"):
        page = guest.sit(seed_table(site, before_the_last_play(Rules()))[0])
    page.click(PLAYABLE)
    expect(page.locator("#sheet [data-action=next]")).to_be_visible()


def test_a_reload_and_a_restart_resume_the_same_position(visitor, tmp_path, seeded):
    with Server(tmp_path, env=seeded) as server:
        page = visitor(server=server).start()
        for _ in range(4):
            play_card(page)
        page.wait_for_selector(PLAYABLE)

        def position():
            places = page.eval_on_selector_all(
                TABLE, "(all) => all.map((card) => [card.dataset.card, card.style.cssText])"
            )
            return cards(page, HAND), sorted(places), page.inner_text(".far"), page.inner_text(".near")

        before = position()
        page.reload()
        page.wait_for_selector(PLAYABLE)
        assert position() == before

        server.kill()
        expect(page.locator("#connection")).to_contain_text("Connection lost")
        page.locator(HAND).first.click(force=True)
        server.start()
        expect(page.locator("#connection")).to_be_empty()
        page.keyboard.press("Escape")
        assert position() == before
        play_card(page)
        play_card(page)


def test_the_page_says_when_hard_is_still_compiling(visitor, tmp_path, seeded):
    with Server(tmp_path, env=seeded | {"NUMBA_CACHE_DIR": str(tmp_path / "cold")}) as server:
        match = Match().deal(PERFT_DECK, dealer=0)
        page = visitor(server=server).sit(seed_table(server, match, ["Ada", "hard"])[0])
        expect(page.locator("#prompt")).to_contain_text("Hard is warming up")
        play_card(visitor(server=server).start())


def test_an_open_page_follows_a_server_put_back_from_a_backup(visitor, tmp_path, seeded):
    with Server(tmp_path, env=seeded) as server:
        page = visitor(server=server).sit(seed_table(server, thirteen_cards(Rules()))[0])
        page.wait_for_selector(PLAYABLE)
        play_card(page)
        server.stop()
        with closing(sqlite3.connect(server.database_file)) as database, database:
            database.execute("DELETE FROM entries WHERE version > 1")
        server.start()
        expect(page.locator("#last")).to_contain_text("Hops laid down")
        expect(page.locator(TABLE)).to_have_count(13)
        play_card(page)


def test_the_seal_is_shown_first_and_checked_in_the_browser(visitor, site):
    guest = visitor()
    ticket = seed_table(site, before_the_last_play(Rules()))[0]
    page = guest.sit(ticket)
    assert page.evaluate("crypto.subtle") is None
    page.click("#stock")
    shown = page.inner_text("#seal-state code")
    expect(page.locator("#seal")).to_contain_text("shuffled and sealed before the first play")
    assert shown[:4] not in page.inner_text("#stock")
    page.keyboard.press("Escape")
    play_deal(page)
    page.click("#sheet [data-open=seal]")
    assert shown == recorded_match(site, page).deals[0].seal
    expect(page.locator(".seal-check")).to_contain_text("dealt from the deck that was sealed")

    seats = guest.stored("seats")
    seats[ticket["id"]]["seal"] = [1, "0" * 64]
    page.evaluate(
        "(text) => { localStorage['scopa.seats'] = text; }", json.dumps({"format": 1, "data": seats})
    )
    page.reload()
    page.click("#sheet [data-open=seal]")
    expect(page.locator(".seal-check")).to_have_text("The cards do not match the seal.")
