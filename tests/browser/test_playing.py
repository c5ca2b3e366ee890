"""Tapping, choosing and the keyboard, with the faults that other Scopa pages have had."""

import httpx
from playwright.sync_api import expect

from scopa import Record, Rules
from scopa.words.cards import Names
from scopa.words.translator import translator
from tests.support.browser import HAND, PLAYABLE, TABLE, cards, table_id
from tests.support.games import before_the_last_play, scripted, twenty_five_captures
from tests.support.seeding import seed_table
from tests.support.server import wait_for

CAPTURE_SHOWN_MS, DOUBLE_TAP_MS, SHEET_SHIELDED_MS = 700, 350, 550

# Seat 0 holds 7d (two captures), 9d (one) and 2s (none).
CHOICE = scripted(Rules(), "3s 4b 1c 6c", "", then="7d 8b 9d 8c 2s 8s")
# Each of Hops's kings takes the 10c.
HOPS_CAPTURES = scripted(Rules(), "10c 9c 9s 9b", "", then="2s 10d 3s 10s 4s 10b")


def in_hand(page, card):
    return page.locator(f"[data-zone=hand] [data-card='{card}']")


def on_table(page, card):
    return page.locator(f"[data-zone=table] [data-card='{card}']")


def played(server, page):
    return [play["move"] for play in httpx.get(f"{server.url}/api/tables/{table_id(page)}").json()["plays"]]


def tap(page, locator):
    """Without Playwright's waiting for the card to be ready, as a finger would."""
    box = locator.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def with_a_friend(visitor, site, match, **options):
    """The friend never moves, so the table stays as the test leaves it."""
    return visitor(**options).sit(seed_table(site, match, ["Ada", "Bea"])[0])


def test_a_choice_is_listed_can_be_cancelled_and_plays_what_was_picked(visitor, site):
    page = with_a_friend(visitor, site, CHOICE)
    in_hand(page, "7d").click()
    moves = page.eval_on_selector_all("[data-move]", "(all) => all.map((choice) => choice.dataset.move)")
    assert sorted(moves) == ["7d:1c+6c", "7d:3s+4b"]
    page.keyboard.press("Escape")
    expect(page.locator("[data-move]")).to_have_count(0)
    expect(in_hand(page, "7d")).to_be_focused()
    assert played(site, page) == []
    in_hand(page, "7d").click()
    page.click("[data-move='7d:3s+4b']")
    expect(page.locator(TABLE)).to_have_count(2)
    assert played(site, page) == ["7d:3s+4b"]


def test_tapping_table_cards_narrows_twenty_five_captures_to_one(visitor, site):
    page = with_a_friend(visitor, site, twenty_five_captures(Rules()))
    in_hand(page, "10s").click()
    on_table(page, "7c").click()
    assert sorted(cards(page, f"{TABLE}.dimmed")) == ["4c", "5c", "8c"]
    on_table(page, "8c").click()
    on_table(page, "2c").click()
    assert played(site, page)[6:] == []
    on_table(page, "1c").click()
    expect(in_hand(page, "10s")).to_have_count(0)
    assert played(site, page)[6:] == ["10s:1c+2c+7c"]


def test_hover_previews_and_a_setting_asks_for_a_second_tap(visitor, site):
    page = with_a_friend(visitor, site, CHOICE, settings={"confirm": True})
    in_hand(page, "9d").hover()
    assert sorted(cards(page, f"{TABLE}.takeable")) == ["3s", "6c"]
    in_hand(page, "9d").click()
    expect(page.locator("#prompt")).to_have_text("Tap the card again to play it.")
    assert played(site, page) == []
    in_hand(page, "9d").click()
    expect(in_hand(page, "9d")).to_have_count(0)


def test_no_choice_opens_out_of_turn(visitor, site):
    match = scripted(Rules(), "3s 4b 1c 6c", "", then="8b 7d", dealer=0)
    page = with_a_friend(visitor, site, match)
    tap(page, in_hand(page, "7d"))
    expect(in_hand(page, "7d")).to_contain_class("lifted")
    expect(page.locator("[data-move], .dimmed")).to_have_count(0)
    expect(page.locator("#prompt")).to_have_text("Bea to play…")


def hold_timers(guest, *delays):
    """Timers of these lengths never fire until `release`, so a test is sure to act while they run."""
    guest.context.add_init_script(
        f"""{{ const wait = setTimeout; window.held = [];
              setTimeout = (run, ms) =>
                ({list(delays)}.includes(ms) ? held.push([ms, run]) : wait(run, ms)); }}"""
    )


def is_holding(page, delay):
    return page.evaluate(f"held.some(([ms]) => ms === {delay})")


def release(page):
    page.evaluate("held.splice(0).forEach(([, run]) => run())")


def test_a_tap_during_an_animation_ends_it_and_lifts_the_card_without_playing(visitor, site):
    guest = visitor(hasty=False)
    hold_timers(guest, CAPTURE_SHOWN_MS, DOUBLE_TAP_MS)
    page = guest.sit(seed_table(site, HOPS_CAPTURES)[0])
    in_hand(page, "2s").click()
    expect(page.locator(f"{TABLE}.taken")).to_have_attribute("data-card", "10c")
    wait_for(lambda: is_holding(page, CAPTURE_SHOWN_MS))
    tap(page, in_hand(page, "4s"))
    expect(on_table(page, "10c")).to_have_count(0)
    expect(in_hand(page, "4s")).to_contain_class("lifted")
    tap(page, in_hand(page, "4s"))
    release(page)
    expect(in_hand(page, "4s")).to_be_enabled()
    assert len(played(site, page)) == 2
    tap(page, in_hand(page, "4s"))
    expect(in_hand(page, "4s")).to_have_count(0)


def test_a_double_tap_leaves_a_choice_open(visitor, site):
    guest = visitor()
    hold_timers(guest, DOUBLE_TAP_MS)
    page = guest.sit(seed_table(site, CHOICE, ["Ada", "Bea"])[0])
    in_hand(page, "7d").dblclick()
    expect(page.locator("[data-move]")).to_have_count(2)


def test_a_held_enter_key_plays_one_card(visitor, site):
    page = visitor().sit(seed_table(site, HOPS_CAPTURES)[0])
    page.locator(PLAYABLE).first.focus()
    page.keyboard.down("Enter")
    expect(page.locator(PLAYABLE)).to_have_count(2)
    page.keyboard.down("Enter")
    assert page.locator(PLAYABLE).count() == 2


def test_the_score_sheet_waits_for_another_dialog_and_for_the_tapping_to_stop(visitor, site):
    guest = visitor()
    hold_timers(guest, SHEET_SHIELDED_MS)
    page = guest.sit(seed_table(site, before_the_last_play(Rules()))[0])
    page.locator(PLAYABLE).evaluate(
        "(card) => { card.click(); document.getElementById('report').showModal(); }"
    )
    expect(page.locator("#prompt")).to_have_text("The deal is over.")
    expect(page.locator("#sheet")).to_be_hidden()
    page.keyboard.press("Escape")
    onward = page.locator("#sheet [data-action=next]")
    expect(onward).to_be_visible()
    tap(page, onward)
    release(page)
    onward.click(trial=True)
    assert len(played(site, page)) == 36


def test_only_transform_and_opacity_are_animated_and_table_cards_keep_their_places(visitor, site):
    guest = visitor(hasty=False)
    guest.context.add_init_script(
        """window.animated = new Set();
        setInterval(() => document.getAnimations().forEach(({ effect }) =>
          effect.getKeyframes().flatMap(Object.keys).forEach((key) => animated.add(key))), 10);"""
    )
    page = guest.sit(seed_table(site, HOPS_CAPTURES)[0])
    place = "(card) => [card.offsetLeft, card.offsetTop]"
    before = on_table(page, "9s").evaluate(place)
    in_hand(page, "2s").click()
    expect(page.locator("#last")).to_contain_text("Hops took")
    assert on_table(page, "9s").evaluate(place) == before
    animated = set(page.evaluate("[...animated]")) - {"offset", "computedOffset", "easing", "composite"}
    assert {"transform", "opacity"} <= animated <= {"transform", "translate", "opacity"}


def test_the_deck_changes_mid_game_in_pictures_and_words(visitor, site):
    page = with_a_friend(visitor, site, CHOICE)
    expect(in_hand(page, "9d")).to_have_accessible_name("knight of coins")
    picture = in_hand(page, "9d").locator("img[src]")
    italian = picture.get_attribute("src")
    page.click("[data-open=menu]")
    page.click("#menu [data-open=settings]")
    page.check("#settings [value=french]")
    page.keyboard.press("Escape")
    expect(in_hand(page, "9d")).to_have_accessible_name("queen of diamonds")
    expect(picture).not_to_have_attribute("src", italian)
    assert (
        picture.evaluate("(image) => image.decode().then(() => image.naturalHeight / image.naturalWidth)")
        > 1.5
    )


def test_a_stale_move_is_explained_and_changes_nothing(visitor, site):
    page = with_a_friend(visitor, site, CHOICE)
    page.route(
        "**/moves", lambda route: route.continue_(post_data={**route.request.post_data_json, "version": 0})
    )
    in_hand(page, "2s").click()
    expect(page.locator(".toast")).to_contain_text("The table has just changed")
    assert (played(site, page), len(cards(page, HAND))) == ([], 3)
    page.unroute("**/moves")
    in_hand(page, "2s").click()
    expect(on_table(page, "2s")).to_be_visible()


def test_a_whole_deal_by_keyboard_with_every_move_told(visitor, site):
    guest = visitor()
    guest.context.add_init_script(
        """window.told = [];
        new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) =>
          target.id === "announcer" && addedNodes.forEach((line) => told.push(line.textContent))
        )).observe(document, { childList: true, subtree: true });"""
    )
    page = guest.goto("/")
    expect(page.locator("#play-summary")).not_to_be_empty()
    while not page.evaluate("document.activeElement.dataset.action === 'play'"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    for turn in range(18):
        card = in_hand(page, page.locator(PLAYABLE).first.get_attribute("data-card"))
        assert page.evaluate("document.activeElement.closest('[data-zone=hand]') !== null")
        page.keyboard.press("Enter" if turn % 2 else "1")
        while page.is_visible("#cancel-choice"):
            if page.evaluate("document.activeElement.ariaPressed === 'true'"):
                page.keyboard.press("ArrowRight")
            else:
                page.keyboard.press("Enter")
        expect(card).to_have_count(0)
    expect(page.locator("#sheet .primary")).to_be_focused()

    board = (
        Record.parse(httpx.get(f"{site.url}/api/tables/{table_id(page)}/record").content).match.deals[0].board
    )
    told = [line for line in page.evaluate("told") if " took " in line or " laid down " in line]
    names = Names(translator("en"))
    assert len(told) == 36
    for line, play in zip(told, board.plays, strict=True):
        assert line.startswith("You" if play.seat == 0 else "Hops")
        assert all(names.card(card) in line for card in (play.move.card, *play.move.taken))
        assert line.endswith("Scopa!") == play.scopa


def test_keys_read_out_the_table_the_hand_and_the_score(visitor, site):
    page = with_a_friend(visitor, site, CHOICE)
    page.wait_for_selector(PLAYABLE)
    for key in "ths":
        page.keyboard.press(key)
    assert page.locator("#announcer p").all_text_contents()[-3:] == [
        "On the table: the 3 of swords, the 4 of clubs, the ace of cups and the 6 of cups.",
        "In your hand: the 2 of swords, the settebello and the knight of coins.",
        "Points: You 0 and Bea 0, playing to 11.",
    ]
