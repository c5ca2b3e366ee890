"""Play goes on when someone is idle or gone, and never behind their back."""

import re

import pytest
from playwright.sync_api import expect

from scopa import Rules
from tests.support.browser import HAND, PLAYABLE, cards, play_card, play_deal
from tests.support.friends import OPENING, ask, menu, new_table
from tests.support.games import before_the_last_play, scripted
from tests.support.geometry import check_every_size
from tests.support.seeding import seed_table
from tests.support.server import Server

HALF_A_MINUTE_ON = "{ const now = Date.now; Date.now = () => now() + 30_000; }"

# The letters of each name that are in sight.
NAMES_SEEN = """(tags) => tags.map((tag) => [...tag.children].map((part) => {
  const edge = Math.min(part.getBoundingClientRect().right, tag.getBoundingClientRect().right) + 0.5;
  const range = new Range();
  return [...part.textContent].filter((_letter, at) => {
    range.setStart(part.firstChild, at);
    range.setEnd(part.firstChild, at + 1);
    return range.getBoundingClientRect().right <= edge;
  }).join("");
}).join(""))"""


@pytest.fixture(scope="module")
def impatient(tmp_path_factory, seeded):
    with Server(tmp_path_factory.mktemp("impatient"), env=seeded | {"SCOPA_PATIENCE_SECONDS": "1"}) as server:
        yield server


def test_an_idle_player_is_nudged_stood_in_for_and_comes_back(pair, impatient):
    ada, bea = pair(OPENING, impatient)
    bea.page.wait_for_selector("[data-action=stand-in]")
    for guest in (ada, bea):
        guest.page.evaluate(HALF_A_MINUTE_ON)
    expect(ada.page.locator("#prompt")).to_have_text("The table is waiting for you.")
    bea.page.wait_for_selector("[data-action=nudge]")
    check_every_size(bea, "idle")
    bea.page.click("[data-action=nudge]")
    expect(ada.page.locator("#announcer")).to_contain_text("Bea: Your turn")

    bea.page.click("[data-action=stand-in]")
    expect(ada.page.locator("#last")).to_contain_text("Hops (for you) laid down")
    expect(bea.page.locator("#announcer")).to_contain_text("Hops (for Ada) laid down")
    expect(ada.page).to_have_title("Hops is playing for you · Scopa")
    check_every_size(ada, "stood-in")
    ada.page.click("[data-action=back]")
    expect(bea.page.locator("#seat-across")).to_contain_text("Here")
    play_card(bea.page)
    expect(ada.page.locator(PLAYABLE)).to_have_count(2)


def test_the_turn_clock_counts_down_and_hops_plays_when_it_runs_out(visitor, site):
    ada, bea = visitor(), visitor()

    def deal(clock):
        host = new_table(site, "open", clock=clock)
        ada.sit(host)
        bea.sit(ask(site, {"id": host["id"]}, "/seats", name="Bea"))

    deal(600)
    for guest in (ada, bea):
        expect(guest.page.locator("#clock")).to_have_text(re.compile(r"^5\d\d s$"))
    check_every_size(ada, "clock")
    deal(5)
    expect(ada.page.locator("#last")).to_contain_text("Hops (for ")


def test_reading_the_review_or_a_guide_is_not_being_away(pair):
    ada, bea = (guest.page for guest in pair(before_the_last_play(Rules())))
    play_deal(ada)
    bea.click("#sheet [data-action=next]")
    for page in (f"{ada.url}/review", f"/guides?table={ada.url.rpartition('/')[2]}"):
        ada.goto(page)
        expect(ada.locator(".calling")).to_contain_text("The table is waiting for you")
        expect(bea.locator("#seat-across")).to_contain_text("Here")
    ada.click(".calling a")
    ada.wait_for_selector("#sheet[open]")
    bea.click("#speak")
    bea.click("#phrase-list >> text=Your turn")
    expect(ada.locator("#sheet .bubble")).to_have_text("Bea: Your turn")


def test_you_deal_is_said_only_of_the_deal_in_play(pair):
    ada, bea = (guest.page for guest in pair(before_the_last_play(Rules())))
    expect(ada.locator("#own-deal")).to_be_visible()
    play_deal(ada)
    ada.click("#sheet [data-action=next]")
    expect(ada.locator("#prompt")).to_have_text("Waiting for Bea…")
    expect(ada.locator("#own-deal")).to_be_hidden()
    bea.click("#sheet [data-action=next]")
    expect(bea.locator("#own-deal")).to_be_visible()


def test_a_reopened_seat_goes_back_to_its_owner_or_to_a_newcomer_at_the_next_deal(pair, visitor):
    ada, bea = (guest.page for guest in pair(before_the_last_play(Rules())))
    link = ada.url

    def leave_and_reopen():
        menu(bea, "#menu-leave")
        bea.click("#leave .primary")
        bea.wait_for_url("/")
        ada.click("#notices [data-action=reopen]")
        ada.click("#reopen .primary")
        expect(ada.locator("#watch[open] #watch-link")).to_have_value(link)
        ada.keyboard.press("Escape")

    leave_and_reopen()
    bea.reload()
    bea.click("#continue >> text=Your seat was reopened")
    bea.click("text=Take my seat back")
    expect(ada.locator("#seat-across")).to_contain_text("Here")
    leave_and_reopen()
    newcomer = visitor().goto(link)
    newcomer.fill("#sit-name", "Ciro")
    newcomer.keyboard.press("Enter")
    expect(newcomer.locator("#prompt")).to_have_text("You play from the next deal.")
    assert cards(newcomer, HAND) == []
    play_deal(ada)
    ada.click("#sheet [data-action=next]")
    expect(newcomer.locator(HAND)).to_have_count(3)
    expect(ada.locator("#seat-across .name")).to_have_text("Ciro")


@pytest.mark.parametrize(
    ("others", "width"),
    [(["Francesca", "Francesco", "Francesco"], 360), (["easy", "easy", "easy"], 320)],
)
def test_names_tell_people_apart_on_a_small_phone(visitor, site, others, width):
    match = scripted(Rules(players=4), "9d 9c 9s 9b", "")
    page = visitor((width, 640)).sit(seed_table(site, match, ["Ada", *others])[0])
    page.wait_for_selector(PLAYABLE)
    assert len(set(page.eval_on_selector_all(".seat:visible .name-tag", NAMES_SEEN))) == 3


def test_reopening_a_seat_does_not_rename_the_hops_who_was_there(visitor, site):
    ada, bea = seed_table(site, scripted(Rules(players=3), "9d 9c 9s 9b", ""), ["Ada", "Bea", "easy"])[:2]
    ask(site, bea, "/leave")
    page = visitor().sit(ada)
    page.click("[data-action=reopen]")
    page.click("#reopen .primary")
    expect(page.locator("#seat-right .name")).to_have_text("Hops 2")
    expect(page.locator("#seat-left .name")).to_have_text("Hops")


BUTTONS_UNDER = """(bubble) => [...document.querySelectorAll("#game button, #felt")].filter((button) => {
  const [a, b] = [bubble, button].map((each) => each.getBoundingClientRect());
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}).map((button) => button.textContent)"""


def test_a_greeting_is_heard_while_the_page_still_loads(visitor, site):
    ada, bea = seed_table(site, OPENING, ["Ada", "Bea"])
    guest, held = visitor(), []
    guest.context.route("**/people/phrases.js*", lambda call: held.append(call))
    with guest.page.expect_websocket() as opened, guest.page.expect_request("**/people/phrases.js*"):
        page = guest.sit(ada)
    with opened.value.expect_event("framereceived", lambda view: '"ciao"' in view):
        ask(site, bea, "/phrases", key="ciao")
    held[0].continue_()
    expect(page.locator(".bubble")).to_have_text("Bea: Ciao!")


@pytest.mark.parametrize("size", [(360, 640), (667, 375)])
def test_a_phrase_covers_no_card_or_button(visitor, site, size):
    ada, bea = seed_table(site, OPENING, ["Ada", "Bea"])
    page = visitor(size, language="it").sit(ada)
    page.wait_for_selector(HAND)
    ask(site, bea, "/phrases", key="well_played")
    assert page.locator("#game > .bubble").evaluate(BUTTONS_UNDER) == []
    ask(site, bea, "/leave")
    page.wait_for_selector("[data-action=stand-in]")
    page.click("#speak")
    page.locator("#phrase-list button").nth(1).click()
    assert page.locator("#game > .bubble.mine").evaluate(BUTTONS_UNDER) == []
