"""Escoba and Cirulla at the table: what scores with no play, and the rows that they add to the result."""

import pytest
from playwright.sync_api import expect

from scopa import Move, Rules
from scopa.rules.categories import SEVENS
from tests.support.browser import PLAYABLE, TABLE, axe_violations, cards, play_card, play_deal, table_id
from tests.support.games import before_the_last_play, scripted
from tests.support.seeding import seed_table
from tests.support.server_client import Guest, client_for

ESCOBA, CIRULLA = Rules(escoba=True, target=21), Rules(cirulla=True, target=51)
FACE_UP = "[data-zone=declared] [data-card]"


def last_board(match):
    return match.deals[-1].board


def test_the_dealer_takes_an_opening_of_two_fifteens(visitor, site):
    page = visitor().sit(seed_table(site, scripted(ESCOBA, "10d 5c 9s 6b", ""))[0])
    page.wait_for_selector(PLAYABLE)
    assert cards(page, TABLE) == []
    told = "The opening cards make 30: Hops dealt, and takes them. Escoba!"
    expect(page.locator("#announcer")).to_contain_text(told)
    expect(page.locator("#pile-1")).to_have_attribute("aria-label", "Hops: 4 cards, 2 escobas")
    expect(page.locator("#last [data-face]")).to_have_count(4)


def test_a_hand_is_turned_up_at_its_turn_for_everyone_and_down_by_a_take_back(visitor, site):
    match = scripted(CIRULLA, "10d 10c 9s 9b", "", then="2b 4s 3b 4b 7c 4d")
    (ticket,) = seed_table(site, match, practice=True)
    page, watcher = visitor().sit(ticket), visitor().goto(f"/t/{ticket['id']}#watch")
    own = "You declare 3 points: 1 + 2 + 3 is under 10. The matta counts as 1. Tap a card."
    expect(page.locator("#prompt")).to_have_text(own)
    expect(page.locator("#own-declared")).to_have_text("+3Face up")
    expect(watcher.locator(FACE_UP)).to_have_count(3)
    assert (cards(page, FACE_UP), cards(watcher, FACE_UP)) == ([], ["2b", "3b", "7c"])
    play_card(page)
    expect(page.locator("#announcer")).to_contain_text("Hops declares 10 points: three of a kind.")
    page.wait_for_selector(PLAYABLE)
    assert len(set(cards(page, FACE_UP)) & {"4s", "4b", "4d"}) == 2
    expect(watcher.locator(FACE_UP)).to_have_count(4)
    assert axe_violations(page) == []
    page.click("#teach")
    page.get_by_role("button", name="Take back").click()
    expect(page.locator(FACE_UP)).to_have_count(0)


@pytest.mark.parametrize("move", ["1s:1b", "1s:1b+3b+5b+5c"])
def test_a_capture_that_is_part_of_another_can_be_chosen_and_so_can_the_other(visitor, site, move):
    page = visitor().sit(seed_table(site, scripted(CIRULLA, "1b 5b 10b 5c", "8b 3b", then="1s"))[0])
    page.click(f"{PLAYABLE}[data-card='1s']")
    for card in sorted(Move.parse(move).taken):
        page.press(f"{TABLE}[data-card='{card}']", "Enter")
    if move == "1s:1b":
        page.press(f"[data-move='{move}']", "Enter")
    page.wait_for_selector("[data-zone=hand] [data-card='1s']", state="detached")
    with client_for(site) as http:
        assert Move.parse(Guest(http, table_id(page)).view()["plays"][2]["move"]) == Move.parse(move)


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (
            ESCOBA,
            ["make 15 together", "is an escoba", "and most sevens"],
            ["same value", "primiera", "a scopa"],
        ),
        (CIRULLA, ["7 of cups (the matta)", "An ace takes", "best primiera"], ["no scopa", "escoba"]),
        (Rules(last_scopa=True), ["same value", "is a scopa too"], ["doesn’t count", "matta", "15"]),
    ],
)
def test_the_rules_in_short_are_this_games(visitor, site, rules, said, unsaid):
    page = visitor().sit(seed_table(site, scripted(rules, "10d 10c 9s 9b", ""))[0])
    page.click("[data-open=rules]")
    text = page.inner_text("#rules")
    assert [words for words in said + unsaid if words in text] == said


def last_sheet(visitor, site, match):
    page = visitor().sit(seed_table(site, match)[0])
    play_deal(page)
    return page


def test_the_result_says_which_value_settled_the_sevens_and_counts_the_opening(visitor, site):
    def wanted(match):
        board = last_board(match)
        return SEVENS.tie_break(board.final_piles) == 6 and ESCOBA.game.opening_scope(board.opening) == 1

    page = last_sheet(visitor, site, before_the_last_play(ESCOBA, wanted))
    expect(page.locator("[data-category=sevens]")).to_contain_text("Level, so most 6s decide.")
    expect(page.locator("[data-category=sevens] .card")).to_have_count(8)
    expect(page.locator("[data-category=scope] th")).to_have_text("Escobas")
    expect(page.locator("[data-category=scope]")).to_contain_text("1 for the opening cards")


def test_the_result_has_the_hands_declared_and_the_win_by_all_ten_coins(visitor, site):
    def wanted(match):
        return last_board(match).outright_winner is not None and last_board(match).declared

    match = before_the_last_play(CIRULLA, wanted)
    page = last_sheet(visitor, site, match)
    declared = last_board(match).score().declared
    expect(page.locator("[data-category=declared] .point")).to_have_text([f"+{n}" for n in declared if n])
    expect(page.locator("[data-category=piccola] .point")).to_have_text("+7")
    expect(page.locator("[data-category=grande] .point")).to_have_text("+5")
    expect(page.locator("#sheet-banner")).to_contain_text("All ten coins: that wins the match.")
    page.goto(f"/t/{table_id(page)}/review")
    page.locator("#step").fill(str(CIRULLA.plays))
    expect(page.locator("#verdict")).to_contain_text("All ten coins: that wins the match for")


def test_the_figures_use_the_games_own_word(visitor, site):
    page = visitor().sit(seed_table(site, scripted(ESCOBA, "10d 10c 9s 9b", ""), practice=True)[0])
    page.wait_for_selector(PLAYABLE)
    page.click("#teach")
    page.click("#hint-figures")
    expect(page.locator("#compare thead")).to_contain_text("Risk of an escoba")


def test_a_coached_phone_names_the_seat_of_a_declared_hand(visitor, site):
    match = scripted(Rules(cirulla=True, players=4), "10d 10c 9s 9b", "2b", then="8d 8c 8s 2s 7d 7s 7b 2c")
    page = visitor((360, 640)).sit(seed_table(site, match, practice=True)[0])
    page.wait_for_selector("#standings dt")
    expect(page.locator(f".seat:has({FACE_UP}) .name")).to_be_visible()
