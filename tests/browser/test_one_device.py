"""People who pass one phone round."""

from playwright.sync_api import expect

from tests.support.browser import HAND, axe_violations, cards, play_card
from tests.support.one_device import LIFT, lift, play_round_the_table, seat_people

HIDE_PAGE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
  return document.querySelectorAll("#hand *, #choices *, #announcer *").length;
}"""
LEAVE_PAGE = """() => {
  dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
  const left = document.querySelectorAll("#hand *").length;
  dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  return left;
}"""


def test_no_hand_shows_to_anyone_else_through_a_deal_with_reloads_and_back(visitor):
    guest = visitor(reduced_motion="no-preference", settings={"speed": "fast"})
    page = seat_people(guest, ["Ada", "easy", "Bea"], target=21)

    def interrupt(turn):
        if turn == 2:
            page.reload()
        elif turn == 5:
            page.click("#way-out")
            expect(page.locator("#continue-latest")).to_contain_text("Ada, Hops (Easy) and Bea")
            page.go_back()
        elif turn in (7, 9):
            assert page.evaluate(HIDE_PAGE if turn == 7 else LEAVE_PAGE) == 0
        elif turn == 11:
            page.click("[data-action=hide]")
        else:
            return False
        return True

    assert play_round_the_table(guest, interrupt) == 24
    expect(page.locator("#sheet thead")).to_contain_text("Ada")
    page.click("#sheet [data-action=next]")
    page.wait_for_selector(LIFT)
    assert cards(page, HAND) == []


def test_the_curtain_tells_what_was_played_and_no_run_of_taps_lifts_it(visitor):
    guest = visitor(hasty=False, settings={"speed": "fast"})
    page = seat_people(guest, ["Ada", "Bea"])
    first = lift(page)
    expect(page.locator("#prompt")).to_have_text(f"{first}, tap a card.")
    expect(page.locator("#teach")).to_be_hidden()
    # The hand goes with the tap, however long the server takes.
    held = []
    page.route("**/moves", lambda route: held.append(route))
    played = play_card(page)
    assert cards(page, HAND) == []
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()

    x, y = page.evaluate("""async () => {
      while (!document.querySelector("#curtain[open]")) await new Promise(requestAnimationFrame);
      const tap = () => curtain.dispatchEvent(new PointerEvent("pointerdown"));
      window.tapping = setInterval(tap, 50);
      const box = document.querySelector("[data-action=lift]").getBoundingClientRect();
      return [box.x + box.width / 2, box.y + 10];
    }""")
    for _ in range(3):
        page.wait_for_timeout(400)
        page.mouse.click(x, y)
    page.evaluate("clearInterval(tapping)")
    page.wait_for_selector(LIFT)
    assert cards(page, HAND) == []
    expect(page.locator("#curtain li")).to_contain_text(first)
    expect(page.locator(f"#curtain li [data-face='{played}']")).to_be_visible()
    assert axe_violations(page) == []

    page.keyboard.press("Escape")
    expect(page.locator("#curtain")).to_be_hidden()
    assert cards(page, HAND) == []
    page.click(".drape")
    assert {first, lift(page)} == {"Ada", "Bea"}


def play_and_open_pile(page):
    """Opens the near pile before the play is answered, so the table turns round behind the dialog."""
    held = []
    page.route("**/moves", lambda route: held.append(route), times=1)
    play_card(page)
    page.click("#pile-0")
    page.wait_for_selector("#pile[open]")
    held[0].continue_()
    page.wait_for_selector(".drape[data-state=due]")


def test_a_pile_stays_its_owners_as_the_table_turns_and_opens_only_with_the_curtain_up(visitor):
    page = seat_people(visitor(), ["Ada", "Bea"])
    first = lift(page)
    play_and_open_pile(page)
    expect(page.locator("#pile-title")).to_have_text(f"{first}’s pile")
    page.keyboard.press("Escape")
    lift(page)
    while page.inner_text("#pile-0 strong") == "0":
        play_card(page)
        lift(page)

    page.click("#pile-0")
    expect(page.locator("#pile [data-part=cards]")).to_be_visible()
    page.evaluate(HIDE_PAGE)
    expect(page.locator("#pile")).to_contain_text("Lift the curtain")
    expect(page.locator("#pile [data-part=cards]")).to_have_count(0)


def test_the_match_is_nobodys_win_and_the_seating_is_kept(visitor):
    guest = visitor()
    page = seat_people(guest, ["Ada", "Bea", "", "medium"], swaps=1)
    loser = lift(page)
    page.click("[data-open=menu]")
    page.click("#menu-resign")
    page.click("#resign [data-close=yes]")
    winners = "Player 2 and Bea" if loser == "Ada" else "Ada and Hops"
    expect(page.locator("#sheet-title")).to_have_text(f"{winners} win")
    expect(page.locator("#sheet-banner")).to_contain_text(f"{loser} resigned.")
    first = page.url
    page.click("#sheet [data-action=rematch]")
    page.wait_for_url(lambda url: url != first)
    assert lift(page) in ("Ada", "Bea", "Player 2")
    expect(guest.goto("/games").locator("[data-game]")).to_contain_text(f"Won by {winners}")
    assert page.evaluate("localStorage['scopa.results']") is None

    guest.goto("/").click("[data-action=one-device]")
    expect(page.locator("#pairs-named")).to_have_text("Ada and Hops against Player 2 and Bea")
    assert axe_violations(page) == []
    for seats in (3, 2):
        page.check(f"#seating [name=seats][value='{seats}']")
        expect(page.locator("#places input:visible")).to_have_count(seats)
