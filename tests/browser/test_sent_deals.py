"""A finished deal, sent to a friend as a link."""

import pytest
from playwright.sync_api import expect

from scopa import Rules
from scopa.rules.cards import card_names
from tests.support import server_client
from tests.support.browser import PLAYABLE, axe_violations, play_deal, table_id
from tests.support.games import PERFT_DECK, before_the_last_play
from tests.support.seeding import seed_table
from tests.support.server_client import Guest, client_for

NAME = "<b>Zoë</b> 李"
# People keep the links that they were sent: never change this one.
FORMAT_1 = "132Xzmz9f7DtleqYvB7cTilVa8q2FL6oQum8kP5TceuNicxdhJogdDE8jOpvAXZY"


def link_in(page):
    page.wait_for_selector("#share[open]")
    return page.input_value("#share-text").split()[-1]


def test_a_friend_plays_the_same_seat_and_both_see_who_did_better(visitor, site):
    match = before_the_last_play(Rules(napola=True))
    ada = visitor().sit(seed_table(site, match)[0])
    play_deal(ada)
    ada.click("#sheet [data-action=send]")
    ada.fill("#share-name", NAME)
    link = link_in(ada)

    guest = visitor()
    bea = guest.goto(link)
    expect(bea.locator("#sent-title")).to_have_text(f"{NAME} has sent you a deal")
    expect(bea.locator("#sent-outcomes")).to_be_hidden()
    assert axe_violations(bea) == []
    bea.click("#sent-play")
    bea.wait_for_selector(PLAYABLE)
    table = table_id(bea)
    token = guest.stored("seats")[table]["token"]
    guest.goto(link)
    with client_for(site) as http:
        view = server_client.play_deal([Guest(http, table, 0, token)])
        first = Guest(http, table_id(ada)).view()["result"]["points"]
    deal = match.deals[0]
    assert (view["dealer"], view["result"]["deck"]) == (deal.board.dealer, card_names(deal.deck))
    assert (view["rules"]["napola"], view["seats"][1]["level"]) == (True, "easy")

    # The link now leads back to that table.
    bea.click("#sent-play")
    second = view["result"]["points"]
    lead = (second[0] - second[1]) - (first[0] - first[1])
    assert lead, "choose a deal that tells the two apart"
    better = f"did {abs(lead)} point{'s' * (abs(lead) > 1)} better"
    expect(bea.locator("#sheet .final")).to_have_text(f"{'You' if lead > 0 else NAME} {better}")
    expect(bea.locator("#sheet-banner")).to_contain_text(f"{NAME}: {first[0]}–{first[1]}")
    assert bea.evaluate("localStorage['scopa.results']") is None
    bea.click("#sheet [data-action=share]")
    bea.fill("#share-name", "Bea")
    ada.goto(link_in(bea))
    expect(ada.locator("#sent-title")).to_have_text(f"{'Bea' if lead > 0 else NAME} {better}")
    expect(ada.locator("#sent-outcomes dt")).to_have_text(["Bea", NAME])


def test_a_link_outlasts_releases_and_chat_apps_but_a_damaged_one_is_refused(visitor):
    guest, code = visitor(), FORMAT_1
    for whole in (code, f"{code}).", f"{code[:40]}%0A{code[40:]}", f"{code}%20try%20it"):
        guest.page.goto("about:blank")
        expect(guest.goto(f"/deal#{whole}").locator("#sent-title")).to_have_text("Ada has sent you a deal")
    with guest.page.expect_request("**/api/deals") as sent:
        guest.page.click("#sent-play")
    guest.page.wait_for_selector(PLAYABLE)
    body = sent.value.post_data_json
    assert (body["deck"], body["dealer"], body["seat"]) == (card_names(PERFT_DECK), 1, 2)
    assert (body["rules"], body["level"]) == (
        {"players": 4, "hand": 9, "napola": True, "target": 1},
        "medium",
    )
    assert body["sender"] == {"name": "Ada", "points": [5, 2], "coached": True}
    for damaged in ("", code[:-1], code[:30] + code[31:], code.lower(), f"2{code[1:]}", "1" * 5000):
        guest.page.goto("about:blank")
        expect(guest.goto(f"/deal#{damaged}").locator("#broken")).to_be_visible()
        expect(guest.page.locator("#sent")).to_be_hidden()


@pytest.mark.slow
def test_the_review_makes_the_same_link_as_the_score_sheet(visitor, site):
    page = visitor().sit(seed_table(site, before_the_last_play(Rules()), ["Ada", "medium"])[0])
    play_deal(page)
    page.click("#sheet [data-action=send]")
    link = link_in(page)
    page.goto(f"{page.url}/review")
    page.click("#send-deal")
    assert link_in(page) == link
