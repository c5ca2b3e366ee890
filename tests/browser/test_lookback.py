"""The plays so far, the piles and the table's total: what anyone at a real table has seen."""

from playwright.sync_api import expect

from scopa import Rules
from tests.browser.test_access import check
from tests.support.browser import PLAYABLE, SIZES, axe_violations, play_deal
from tests.support.games import before_the_last_play, scripted
from tests.support.seeding import seed_table

# Hops sweeps the table, Ada takes the settebello, and Hops takes again.
MOVES = "10d:1s+2b+3c+4c 5s 7d 7c:7d 5b:5s 9c 2s"
PLAYED = scripted(Rules(), "1s 2b 3c 4c", MOVES, then="9b")


def faces(page, within):
    return page.eval_on_selector_all(f"{within} [data-face]", "(all) => all.map((card) => card.dataset.face)")


def look_at(page, opener, dialog):
    page.click(opener)
    expect(page.locator(dialog)).to_be_visible()
    check(page)


def test_a_phone_has_the_plays_and_the_piles_one_tap_away(visitor, site):
    guest, fetched = visitor(), []
    guest.page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page = guest.sit(seed_table(site, PLAYED)[0])
    page.wait_for_selector(PLAYABLE)
    assert [name for name in fetched if name.startswith("lookback")] == []

    look_at(page, "#last", "#plays")
    assert faces(page, "#plays p") == ["1s", "2b", "3c", "4c"]
    assert faces(page, "#plays li") == MOVES.replace(":", " ").replace("+", " ").split()
    assert page.locator("#plays h3").all_inner_texts() == ["Dealt to the table", "Hand 1", "Hand 2"]
    assert page.locator("#plays .who").all_inner_texts() == ["Hops", "You"] * 3 + ["Hops"]
    assert page.locator("#plays li:has(.tag)").count() == 2
    page.keyboard.press("Escape")

    look_at(page, "#pile-0", "#pile")
    assert faces(page, "#pile") == ["7d", "7c"]
    page.keyboard.press("Escape")
    look_at(page, "#pile-1", "#pile")
    expect(page.locator("#pile-title")).to_have_text("Hops’s pile")
    assert faces(page, "#pile") == ["5b", "5s", "10d", "5b"]
    assert faces(page, "[data-part=scope]") == ["10d", "5b"]
    expect(page.locator("#lettering"), "looking back is not coaching").to_be_empty()


def test_the_table_is_added_up_unless_the_player_would_rather_do_it(visitor, site):
    page = visitor().sit(seed_table(site, PLAYED, ["Ada", "Bea"])[0])
    expect(page.locator("#total")).to_have_text("Table total 11")
    page.click(f"{PLAYABLE}[data-card='9b']")
    expect(page.locator("#total")).to_have_text("Table total 2")
    page.click("[data-open=menu]")
    page.click("#menu [data-open=settings]")
    page.uncheck("[name=total]")
    expect(page.locator("#total")).to_be_hidden()


def test_the_side_panels_follow_the_match_and_every_pile_opens_when_the_deal_is_over(visitor, site):
    match = before_the_last_play(Rules(), lambda match: bool(match.deals[-1].board.table))
    after = match.play(match.view(0).legal[0])
    page = visitor(SIZES[-1]).sit(seed_table(site, match)[0])
    expect(page.locator("#side-plays li")).to_have_count(35)
    expect(page.locator("#side-match tbody td")).to_have_text(["–", "–"])
    assert page.locator("#unseen").count() == 0
    assert axe_violations(page) == []
    play_deal(page)
    page.keyboard.press("Escape")
    expect(page.locator("#side-match tbody td")).to_have_text([str(points) for points in after.scores])
    for side, pile in enumerate(after.deals[-1].board.final_piles):
        page.click(f"#pile-{side}")
        expect(page.locator("#pile")).to_be_visible()
        assert sorted(faces(page, "[data-part=cards]")) == sorted(map(str, pile))
        page.keyboard.press("Escape")
    page.click("#notices [data-action=next]")
    expect(page.locator("#side-match tbody tr")).to_have_count(2)
    assert page.locator("#side-plays li").count() <= 1
