"""My games: every finished match is kept, and the player hears when one is not, or may not stay."""

import json

import pytest
from playwright.sync_api import expect

from scopa import Record, Rules
from tests.browser.test_progress import FORMAT_1, with_format_1
from tests.support.browser import PLAYABLE, axe_violations, play_card, play_deal
from tests.support.history import EXPORT_2, ending, export, kept_games, offer, reset
from tests.support.progress import call
from tests.support.seeding import seed_table
from tests.support.server import Server, wait_for

ABOUT_TO_WIN, WON = ending(Rules(target=1), winner=0)
SAMPLE = json.loads(EXPORT_2)
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"
)
BLOCKED = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };"


def copies(count):
    """An export of so many games, a minute apart."""
    game = SAMPLE["games"][-1]
    games = [game | {"id": f"game{age}", "at": game["at"] - age * 60_000} for age in range(count)]
    return {"kind": SAMPLE["kind"], "format": 2, "results": {}, "games": games, "mistakes": []}


def test_a_match_is_rated_kept_and_reviewed_after_the_server_has_forgotten_it(visitor, tmp_path, seeded):
    with Server(tmp_path, env=seeded) as server:
        guest = visitor(server=server)
        guest.context.add_init_script(
            "navigator.storage = { persist: async () => { sessionStorage.asked = 'yes'; } };"
        )
        ticket = seed_table(server, ABOUT_TO_WIN, ["Ada", "medium"])[0]
        page = guest.sit(ticket)
        assert page.evaluate("sessionStorage.asked") is None
        play_deal(page)
        shown = page.inner_text("#sheet .played b")
        assert page.evaluate("sessionStorage.asked") == "yes"
        assert Record.parse(json.dumps(call(page, "history/games.js", "recordOf", ticket["id"]))).match == WON

        server.stop()
        server.env["SCOPA_DATABASE"] = f"sqlite:///{tmp_path}/empty.db"
        server.start()
        row = guest.goto("/games").locator("a[data-game]")
        expect(row).to_contain_text(f"Won {WON.scores[0]}–{WON.scores[1]}Hops (Medium)")
        expect(row.locator(".rated b")).to_have_text(shown)
        assert axe_violations(page) == []
        row.click()
        expect(page.locator("#accuracy dt").first).to_have_text("You")
        expect(guest.goto(f"/t/{ticket['id']}/review").locator("#findings")).to_be_visible()


def test_resigned_and_practice_games_are_unrated_and_import_takes_what_export_wrote(visitor, site):
    guest = visitor()
    page = guest.start()
    play_card(page)
    page.click("[data-open=menu]")
    page.click("#menu-resign")
    page.click("#resign .primary")
    wait_for(lambda: kept_games(page))
    before, _ = ending(Rules(players=3, target=1, napola=True, ace_sweeps=True), winner=1)
    play_deal(guest.sit(seed_table(site, before, ["<b>Ada</b>", "easy", "easy"], practice=True)[0]))
    wait_for(lambda: "figures" in kept_games(page)[0])

    guest.goto("/games")
    expect(page.locator(".outcome small")).to_have_text(["Practice", "Lost"])
    expect(page.locator("[data-game]").last).to_contain_text("You resigned")
    expect(page.locator(".rated")).to_have_count(0)
    saved = export(page)
    reset(page)
    call(page, "history/study.js", "studyGames")
    assert kept_games(page) == [], "the server still has the tables, but they must not come back"
    offer(page, saved)
    expect(page.locator(".toast")).to_have_text("Imported 2 new games.")
    assert export(page) == saved


def test_a_match_of_format_1_gets_its_record_while_the_server_has_it(visitor, site):
    ticket = seed_table(site, WON)[0]
    held = json.loads(FORMAT_1)["scopa.seats"]["data"]
    [(old_id, old_seat)] = [(table, seat) for table, seat in held.items() if seat.get("done")]
    guest = visitor()
    page = with_format_1(
        guest, FORMAT_1.replace(old_id, ticket["id"]).replace(old_seat["token"], ticket["token"])
    )
    [game] = wait_for(lambda: kept_games(page))
    assert (game["id"], game["at"], game["seat"], game["recorded"]) == (ticket["id"], old_seat["at"], 0, True)
    guest.goto("/games")
    expect(page.get_by_text("Only the result was kept")).to_have_count(7)
    expect(page.locator("a[data-game]")).to_have_count(1)


@pytest.mark.parametrize(("fault", "cause"), [(BLOCKED, "blocked"), (FULL, "full")], ids=["blocked", "full"])
def test_without_storage_play_goes_on_and_says_what_was_not_kept(visitor, site, fault, cause):
    guest = visitor()
    guest.context.add_init_script(f"if (!localStorage.mended) {{ {fault} }}")
    page = guest.sit(seed_table(site, ABOUT_TO_WIN)[0])
    play_deal(page)
    said = f"This browser’s storage is {cause}."
    expect(page.locator(".unkept")).to_have_text(f"{said} This match could not be kept in My games.")
    page.click("#sheet [data-action=rematch]")
    page.wait_for_selector(PLAYABLE)
    expect(guest.goto("/games").locator("#keeping")).to_contain_text(said)
    offer(page, EXPORT_2)
    expect(page.locator(".toast")).to_have_text(f"{said} Nothing was changed.")
    assert len(guest.stored("results")) == 1

    page.evaluate("localStorage.mended = true")
    expect(guest.goto("/games").locator("a[data-game]")).to_contain_text("Won")


def test_safari_is_advised_once_there_is_something_to_lose(visitor):
    def advice(page):
        return call(page, "history/safety.js", "advice")

    def with_games(guest, count):
        offer(guest.goto("/games"), copies(count))
        expect(guest.page.locator("[data-game]")).to_have_count(count)
        return guest.page

    assert advice(with_games(visitor(), 3)) == ""
    guest = visitor(user_agent=IPHONE, has_touch=True)
    assert advice(with_games(guest, 2)) == ""
    page = with_games(guest, 3)
    expect(page.locator("#keeping")).to_contain_text("after a week without a visit")
    with_format_1(guest)
    expect(page.locator("#keeping")).to_contain_text("add Scopa to the Home Screen")
    expect(page.locator("#keeping")).to_be_in_viewport(ratio=1)
    with page.expect_download():
        page.locator("#keeping").get_by_role("button", name="Export").click()
    expect(page.locator("#keeping")).to_be_hidden()
    assert advice(guest.goto("/games")) == ""


def test_a_long_list_comes_a_page_at_a_time_newest_first(visitor):
    page = visitor().goto("/games")
    offer(page, copies(60))
    rows = page.locator("[data-game]")
    expect(page.locator("#game-count")).to_have_text("60 games")
    expect(rows).to_have_count(25)
    page.click("#more")
    expect(rows.nth(25)).to_be_focused()
    assert rows.evaluate_all("(all) => all.map((row) => row.dataset.game)") == [f"game{n}" for n in range(60)]
    expect(page.locator("#more")).to_be_hidden()


def test_export_and_reset_do_not_wait_for_the_studies(visitor):
    guest, unanswered = visitor(), []
    guest.page.route("**/api/studies?*", lambda route: unanswered.append(route))
    saved = copies(1)
    del saved["games"][0]["figures"]
    page = guest.goto("/games")
    with page.expect_request("**/api/studies?*"):
        offer(page, saved)
    assert export(page) == export(page)
    reset(page)
    unanswered.pop().abort()


def test_the_home_pages_rating_looks_past_any_number_of_practice_games(visitor):
    guest, saved = visitor(), copies(100)
    for game in saved["games"][:-1]:
        game |= {"kind": "practice", "rated": False}
    offer(guest.goto("/games"), saved | {"results": SAMPLE["results"]})
    expect(guest.page.locator(".toast")).to_contain_text("Imported")
    expect(guest.goto("/").locator("#progress-news")).to_contain_text("1392 ± 720")


def test_a_missed_mistake_outlasts_the_latest_500(visitor):
    mistakes = [SAMPLE["mistakes"][0] | {"id": f"m{at}", "at": at} for at in range(503)]
    own = {f"m{at}": {"seen": 0, "misses": 1, "solved": bool(at)} for at in (0, 1)}
    page = visitor().goto("/games")
    offer(page, copies(1) | {"mistakes": mistakes, "puzzles": {"tried": {}, "own": own, "nudged": []}})
    expect(page.locator(".toast")).to_contain_text("Imported")
    kept = call(page, "history/games.js", "latestMistakes")
    assert [mistake["at"] for mistake in kept] == [*range(502, 2, -1), 0]


def test_a_daily_deal_is_listed_with_the_day_that_it_belongs_to(visitor):
    page = visitor().goto("/games")
    offer(page, copies(0) | {"games": [SAMPLE["games"][0] | {"date": "2026-03-01"}]})
    expect(page.locator("[data-game]")).to_contain_text("1 March 2026")
