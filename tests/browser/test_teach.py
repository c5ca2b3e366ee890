"""The coach at the table."""

import re

import pytest
from playwright.sync_api import expect

from scopa import Rules
from scopa.answers.ideas import exercises
from scopa.rules.cards import card_names
from tests.browser.test_playing import hold_timers, in_hand, played
from tests.support.browser import HAND, PLAYABLE, TABLE, axe_violations, cards, play_card, play_deal
from tests.support.games import before_the_last_play, scripted
from tests.support.seeding import seed_table

LONGEST_CHECK_MS = 3000
SWEEP = scripted(Rules(), "1s 2b 3c 4c", "", then="10d 8b 9c 8c 9s 8s")
ABOUT_TO_WIN = before_the_last_play(Rules(target=1), lambda match: match.winner == 0)


def unseen(page):
    return set(page.eval_on_selector_all("[data-unseen]", "(all) => all.map((sign) => sign.dataset.unseen)"))


def ask_first_hint(page):
    page.wait_for_selector(PLAYABLE)
    page.click("#teach")
    expect(page.locator("#practice")).to_contain_text("never counts as a win")
    assert not page.is_visible("#practice-off")
    page.click("#practice .primary")
    page.wait_for_selector(f"{HAND}.advised")


def test_a_hint_names_the_move_and_its_idea_and_gives_figures_on_request(visitor, site):
    guest, fetched = visitor(settings={"deck": "french"}), []
    guest.page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page = guest.sit(seed_table(site, SWEEP)[0])
    page.wait_for_selector(PLAYABLE)
    assert [name for name in fetched if name.startswith(("coach", "counter"))] == []
    ask_first_hint(page)
    assert cards(page, f"{HAND}.advised") == ["10d"]
    assert sorted(cards(page, f"{TABLE}.advised")) == ["1s", "2b", "3c", "4c"]
    assert "with the king of diamonds" in page.get_attribute("#hint-text .move", "aria-label")
    expect(page.locator("#hint-text a")).to_have_text("Sweep the table")
    assert axe_violations(page) == []

    page.click("#hint-figures")
    expect(page.locator("#reasons")).to_contain_text("scopa")
    expect(page.locator("#comparison tr")).to_have_count(len(SWEEP.view(0).legal))
    expect(page.locator("#comparison tr").first.locator("td")).to_have_text(["Best", "0%"])
    assert axe_violations(page) == []


def test_asking_about_a_card_shows_the_reply_and_plays_nothing(visitor, site):
    page = visitor().sit(seed_table(site, SWEEP)[0])
    ask_first_hint(page)
    page.click("#why-not")
    in_hand(page, "9c").click()
    expect(page.locator(".what-if.reply")).to_have_attribute("data-what-if", re.compile("1[dcb]"))
    assert cards(page, ".threatened") == ["1s"]
    assert sorted(cards(page, ".spent")) == ["2b", "3c", "4c"]
    expect(page.locator("#hint-text")).to_contain_text("scopa")
    page.locator(f"{PLAYABLE}[data-card='10d']").click()
    expect(page.locator("#hint-text")).to_contain_text("The advice is")
    assert page.locator(".what-if").count() == 0
    in_hand(page, "9c").click()
    expect(page.locator(".what-if.reply")).to_be_visible()
    assert played(site, page) == []
    page.click("#why-not")
    expect(page.locator(f"{HAND}.advised")).to_be_visible()
    assert play_card(page) == "9c"


def test_the_hint_leads_to_its_ideas_position_and_back_to_the_table(visitor, site):
    page = visitor().sit(seed_table(site, SWEEP)[0])
    ask_first_hint(page)
    page.click("#hint-text a")
    exercise = exercises()["sweep"]
    wrong = next(move for move in exercise.view.legal if move != exercise.move)
    for move, said in [(wrong, "misses the scopa"), (exercise.move, "Scopa!")]:
        for card in (move.card, *move.taken):
            page.click(f"#idea [data-card='{card}']")
        page.click("[data-action=try]")
        expect(page.locator(".feedback")).to_contain_text(said)
    assert axe_violations(page) == []
    page.click("#back-to-game")
    expect(page.locator(PLAYABLE)).to_have_count(3)


def test_take_back_restores_the_table_and_the_counter_follows(visitor, site):
    page = visitor().sit(seed_table(site, SWEEP, practice=True)[0])
    expect(page.locator("#standings dt").first).to_have_text("Cards")
    expect(page.locator("#take-back")).to_be_disabled()
    before = cards(page, f"{HAND}, {TABLE}")
    assert unseen(page) == set(card_names(SWEEP.view(0).unseen))
    play_card(page)
    expect(page.locator(PLAYABLE)).to_have_count(2)
    reply = played(site, page)[1].partition(":")[0]
    assert unseen(page) == set(card_names(SWEEP.view(0).unseen)) - {reply}
    expect(page.locator("#standings dt").first).to_contain_text("Cards 4–")
    page.click("#take-back")
    expect(page.locator(PLAYABLE)).to_have_count(3)
    assert sorted(cards(page, f"{HAND}, {TABLE}")) == sorted(before)
    assert reply in unseen(page)
    expect(page.locator("#standings dt").first).to_have_text("Cards")
    page.click("#teach")
    expect(page.locator("#why-not .chip")).to_have_attribute("data-face", "9c")
    in_hand(page, "10d").click()
    expect(page.locator(PLAYABLE)).to_have_count(2)
    assert played(site, page)[0].startswith("10d")


def test_the_coach_stays_on_and_asks_before_it_coaches_another_match(visitor, site):
    guest = visitor()
    page = guest.sit(seed_table(site, SWEEP)[0])
    ask_first_hint(page)
    page.click("#coach-mode")
    page.check("#coaching [value=first]")
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    in_hand(page, "10d").click()
    expect(page.locator(PLAYABLE)).to_have_count(2)
    expect(page.locator(f"{HAND}.advised")).to_have_count(1)

    guest.sit(seed_table(site, SWEEP)[0])
    expect(page.locator("#practice[open]")).to_contain_text("never counts as a win")
    page.click("#practice .primary")
    expect(page.locator(f"{HAND}.advised")).to_have_count(1)

    guest.sit(seed_table(site, SWEEP)[0])
    page.click("#practice-off")
    play_card(page)
    assert guest.stored("settings")["coach"] == "asked"
    expect(page.locator("#lettering")).to_be_empty()


def test_a_blunder_is_stopped_and_can_be_tried_again_or_played_anyway(visitor, site):
    guest = visitor(settings={"coach": "guard"})
    # A slow coach lets the move through, and this machine may be busy.
    hold_timers(guest, LONGEST_CHECK_MS)
    page = guest.sit(seed_table(site, SWEEP, practice=True)[0])
    page.wait_for_selector("#coach")
    for answer in ("#try-again", "#play-anyway"):
        page.locator(f"{PLAYABLE}[data-card='9c']").click()
        expect(page.locator("#hint-text")).to_contain_text("Wait!")
        expect(page.locator(".what-if.reply")).to_be_visible()
        assert (cards(page, ".advised"), played(site, page)) == ([], [])
        page.click(answer)
    expect(page.locator(PLAYABLE)).to_have_count(2)
    assert played(site, page)[0].startswith("9c")
    page.click("#take-back")
    page.locator(f"{PLAYABLE}[data-card='10d']").click()
    expect(in_hand(page, "10d")).to_have_count(0)


@pytest.mark.parametrize("trouble", ["fails", "hangs", "does not load"])
def test_a_coach_in_trouble_never_blocks_a_move(visitor, site, trouble):
    guest = visitor(settings={"coach": "guard"})
    lost = "**/coach.js" if trouble == "does not load" else re.compile("/(checks|hints|counter)\\b(?!\\.js)")
    guest.page.route(lost, lambda route: None if trouble == "hangs" else route.abort())
    page = guest.sit(seed_table(site, SWEEP, practice=True)[0])
    page.wait_for_selector(".toast" if trouble == "does not load" else "#coach")
    assert play_card(page) == "9c"
    if trouble != "does not load":
        expect(page.locator("#coach-note")).to_contain_text("could not check")


def test_declining_keeps_a_match_real_but_a_coached_one_is_no_win_and_ends_the_streak(visitor, site):
    guest = visitor()
    page = guest.sit(seed_table(site, ABOUT_TO_WIN)[0])
    page.click("#teach")
    page.click("#practice >> text=Not now")
    play_deal(page)
    expect(page.locator("#sheet .level")).to_contain_text("1 of 2 stars")

    page = guest.sit(seed_table(site, ABOUT_TO_WIN)[0])
    ask_first_hint(page)
    expect(page.locator("#lettering")).to_have_text("Practice")
    page.reload()
    expect(page.locator("#lettering")).to_have_text("Practice")
    play_deal(page)
    expect(page.locator("#sheet")).to_contain_text("This was practice, so it is not counted.")
    expect(guest.goto("/progress").locator("#streak")).to_have_text("Wins in a row: 0 (best 1)")
    expect(page.locator("[data-against=easy] td")).to_have_text(["1", "1", "1"])


def test_among_friends_the_coach_stays_on_only_when_chosen_there_and_nothing_is_taken_back(visitor, site):
    tickets = seed_table(site, SWEEP, ["Ada", "Bea"], practice=True)
    ada, bea = visitor(settings={"coach": "guard"}).sit(tickets[0]), visitor().sit(tickets[1])
    expect(bea.locator("#lettering")).to_have_text("Practice")
    ada.wait_for_selector(PLAYABLE)
    expect(ada.locator("#coach")).to_have_count(0)
    ada.click("#teach")
    expect(ada.locator(f"{HAND}.advised")).to_have_count(1)
    expect(ada.locator("#coach-mode")).to_have_text("Keep on")
    assert play_card(ada) == "9c"
    expect(ada.locator("#take-back")).to_be_hidden()
