"""Nobody loses a seat: to a lost reply, a private link or a slip in the lobby."""

import re

from playwright.sync_api import expect

from tests.support.browser import HAND, PLAYABLE, TABLE, axe_violations, cards, play_card, table_id
from tests.support.friends import OPENING, ask, lose_replies, menu, new_table
from tests.support.seeding import seed_table


def test_a_seat_is_held_though_every_reply_is_lost(visitor, site):
    host, guest = new_table(site, "open"), visitor()
    lost = lose_replies(guest, "/tables/*/seats")
    page = guest.goto(f"/t/{host['id']}")
    page.fill("#sit-name", "Bea")
    page.keyboard.press("Enter")
    expect(page.locator(HAND)).to_have_count(3)
    assert lost


def test_a_seat_taken_just_before_a_reload_is_found_again(visitor, site):
    host, unanswered = new_table(site, "open"), []
    page = visitor().goto(f"/t/{host['id']}")
    page.route("**/seats", lambda call: unanswered.append(call.request.post_data_json))
    page.fill("#sit-name", "Bea")
    page.keyboard.press("Enter")
    while not unanswered:
        page.wait_for_timeout(20)
    page.goto("about:blank")
    ask(site, {"id": host["id"]}, "/seats", **unanswered[0])
    page.go_back()
    expect(page.locator(HAND)).to_have_count(3)


def test_a_table_opened_without_a_reply_is_there_after_a_reload_with_its_terms(visitor):
    guest = visitor()
    lost = lose_replies(guest, "/tables")
    page = guest.goto("/")
    page.click("#with-friends")
    page.fill("#friends-name", "Ada")
    page.check("#friends [name=terms-target][value='16']")
    page.check("#friends [name=terms-clock][value='45']")
    page.click("#friends summary")
    page.check("#friends [name=terms-napola]")
    page.click("#friends .primary")
    expect(page.locator(".toast")).to_contain_text("can’t be reached")
    (opened,) = {reply.json()["id"] for reply in lost}
    guest.context.unroute_all()
    page.reload()
    page.click(f"#continue a[href='/t/{opened}']")
    expect(page.locator("#lobby-rules")).to_have_text("Two players · Napola · To 16 · 45 s a turn")


def test_a_move_whose_reply_was_lost_is_not_called_a_failure(visitor, site):
    guest, (ada, bea) = visitor(), seed_table(site, OPENING, ["Ada", "Bea"])
    lost, deaf = lose_replies(guest, "/tables/*/moves"), []
    guest.context.route_web_socket(
        re.compile("/live"),
        lambda socket: socket.connect_to_server().on_message(lambda view: deaf or socket.send(view)),
    )
    page = guest.sit(ada)
    page.wait_for_selector(PLAYABLE)
    deaf.append(True)
    play_card(page)
    expect(page.locator("#prompt")).to_have_text("Bea to play…")
    assert page.locator(".toast").count() == 0
    assert len(lost) == len(ask(site, bea, method="GET")["plays"]) == 1


def test_a_private_link_asks_first_moves_the_seat_once_and_replaces_no_other(pair, visitor):
    ada, bea = pair(OPENING)
    menu(ada.page, "#menu-move")
    expect(ada.page.locator("#move")).to_be_visible()
    link, beas = ada.page.input_value("#private-link"), cards(bea.page, HAND)
    bea.goto(link)
    expect(bea.page.locator(".toast")).to_have_text("That private link is for Ada’s seat. You keep your own.")
    assert cards(bea.page, HAND) == beas

    phone = visitor()
    lose_replies(phone, "/tables/*/token")
    expect(phone.goto(link).locator("#moving-title")).to_have_text("Move Ada’s seat to this device?")
    assert cards(phone.page, HAND) == []
    assert "#" not in phone.page.url
    phone.page.click("#moving-yes")
    play_card(phone.page)
    expect(ada.page.locator(HAND)).to_have_count(0)
    ada.goto("/")
    ada.goto(link.partition("#")[0])
    expect(ada.page.locator(TABLE)).to_have_count(5)
    expect(ada.goto(link).locator(".toast")).to_contain_text("no longer works")


def test_the_lobby_can_be_rearranged(visitor, site):
    ticket = new_table(site, "open", "open", "open")
    host, friend = visitor().sit(ticket), visitor().goto(f"/t/{ticket['id']}")
    friend.fill("#sit-name", "Bea")
    friend.keyboard.press("Enter")
    expect(friend.locator(".toast")).to_contain_text("choose your seat")
    friend.click("[data-seat='1'] [data-action=sit]")
    friend.click("[data-seat='2'] [data-action=swap]")
    expect(host.locator("[data-seat='2']")).to_contain_text("BeaYour partner")
    host.click("[data-seat='1'] [data-level=easy]")
    host.wait_for_selector("[data-seat='1'] [data-action=free]")
    assert axe_violations(host) == []
    host.click("[data-seat='1'] [data-action=free]")
    expect(friend.locator("[data-seat='1']")).to_contain_text("Open seat")

    host.click("#lobby-terms")
    host.check("[name=terms-target][value='21']")
    host.click("#terms-send")
    expect(friend.locator("#lobby-rules")).to_have_text("Partners · To 21")
    host.click("[data-seat='2'] [data-action=free]")
    host.click("#free .primary")
    expect(friend.locator("#lobby-news")).to_have_text("Your seat was freed. You can sit down again.")
    friend.click("[data-seat='3'] [data-action=sit]")
    expect(host.locator("[data-seat='3']")).to_contain_text("BeaOpponent")


def test_the_invitation_outlasts_failed_requests(visitor, site):
    guest = visitor()
    guest.context.route("**/invitation", lambda call: call.abort(), times=2)
    guest.context.route("**/invitation.svg", lambda call: call.abort(), times=1)
    page = guest.sit(new_table(site, "open"))
    expect(page.locator("#invitation-code")).not_to_be_empty()
    assert page.input_value("#invitation-link").endswith(table_id(page))
    expect(page.locator("#invitation-qr")).not_to_have_js_property("naturalWidth", 0)


def test_a_latecomer_watches_by_code(visitor, site):
    host = new_table(site, "open")
    ask(site, {"id": host["id"]}, "/seats", name="Bea")
    ada = visitor().sit(host)
    menu(ada, "#menu-watch")
    expect(ada.locator("#watch-code")).not_to_be_empty()
    page = visitor().goto("/")
    page.click("[data-open=join]")
    page.fill("#join input", ada.inner_text("#watch-code"))
    page.keyboard.press("Enter")
    page.click("#watch-table")
    expect(page.locator(TABLE)).to_have_count(4)


def test_a_game_against_hops_loads_none_of_the_friends_scripts(visitor):
    guest, loaded = visitor(), set()
    guest.page.on("request", lambda request: loaded.add(request.url.rpartition("/")[2]))
    play_card(guest.start())
    assert "table.js" in loaded
    assert not loaded & {"people.js", "lobby.js", "rematch.js", "calling.js", "people.css", "lobby.css"}
