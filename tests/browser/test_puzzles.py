"""The puzzles page. Each test looks for a puzzle of the kind that it needs among those that ship."""

import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from scopa import Rules
from scopa.answers.puzzles import puzzle_view
from scopa.coach.endgame import is_open_book
from scopa.coach.ideas import IDEAS
from scopa.coach.puzzles.attempts import try_puzzle
from scopa.coach.puzzles.collection import puzzles
from scopa.rules.cards import card_names
from tests.support.browser import HAND, PLAYABLE, SIZES, TABLE, axe_violations, cards, play_card
from tests.support.games import before_the_last_play
from tests.support.geometry import check_every_size
from tests.support.seeding import seed_table

SMALL = (360, 640)
DAY_MS = 24 * 3600 * 1000


def number_of(wanted):
    return next(number for number, puzzle in enumerate(puzzles(), 1) if wanted(puzzle))


def worst(puzzle):
    return max(puzzle.costs, key=puzzle.costs.get)


def punishment(puzzle):
    return try_puzzle(puzzle.view, puzzle.costs, worst(puzzle)).line


def on_show(page):
    page.wait_for_selector(PLAYABLE)
    return puzzles()[int(re.search(r"Puzzle (\d+)", page.inner_text("#task"))[1]) - 1]


def open_puzzle(guest, wanted):
    number = number_of(wanted)
    guest.goto(f"/puzzles?n={number}").wait_for_selector(PLAYABLE)
    return guest.page, puzzles()[number - 1]


def play(page, move):
    page.click(f"{PLAYABLE}[data-card='{move.card}']")
    if page.is_visible("#cancel-choice"):
        page.click(f"[data-move='{move}']")
    page.wait_for_selector("#verdict")


def go_on(page):
    page.click("#next")
    page.wait_for_selector("#verdict", state="hidden")


def first_tries(guest):
    return [tried["first"] for tried in guest.stored("puzzles")["tried"].values()]


def test_one_tap_opens_a_puzzle_and_they_get_harder_with_success(visitor):
    guest = visitor()
    page = guest.goto("/")
    page.click("[data-action=puzzle]")
    met = []
    for _ in range(6):
        met.append(on_show(page))
        expect(page.locator("#task")).to_contain_text(f"Difficulty {met[-1].difficulty}")
        play(page, met[-1].best)
        expect(page.locator("#verdict h2")).to_contain_text("Right: ")
        go_on(page)
    assert len(set(met)) == 6
    assert met[-1].difficulty >= met[0].difficulty + 2
    waiting = on_show(page)
    page.reload()
    assert on_show(page) == waiting
    expect(page.locator("#solved")).to_have_text("6 solved")


def test_a_puzzle_shows_what_its_solver_knows(visitor):
    page, puzzle = open_puzzle(visitor(SMALL), lambda puzzle: 0 < puzzle.view.board.stock < 18)
    view = puzzle.view
    assert sorted(cards(page, HAND)) == sorted(card_names(view.hand))
    assert sorted(cards(page, TABLE)) == sorted(card_names(view.table))
    unseen = page.eval_on_selector_all("[data-unseen]", "(signs) => signs.map((sign) => sign.dataset.unseen)")
    assert sorted(unseen) == sorted(card_names(view.unseen))
    taken = [str(len(view.board.piles[side])) for side in (view.side, 1 - view.side)]
    expect(page.locator("#points tr:has(th:text-is('Cards')) td:not(.outlook)")).to_have_text(taken)
    taker = "You" if view.board.last_capture == view.side else "Hops"
    expect(page.locator("#story div:has(dt:text-is('Took last')) dd")).to_have_text(taker)


@pytest.mark.parametrize("proved", [False, True])
def test_a_wrong_answer_is_punished_on_the_board_and_counts_once(visitor, proved):
    guest = visitor()
    page, puzzle = open_puzzle(
        guest,
        lambda puzzle: (
            is_open_book(puzzle.view) == proved
            and len(line := punishment(puzzle)) > 1
            and line[-1].move.taken
        ),
    )
    line = punishment(puzzle)
    play(page, worst(puzzle))
    expect(page.locator("#verdict h2")).to_have_text("There is a better move")
    expect(page.locator("#verdict .line li")).to_have_count(len(line))
    expect(page.locator("#felt .capturing")).to_have_attribute("data-face", str(line[-1].move.card))
    expect(page.locator("#felt .capturing .tag")).to_have_count(0 if proved else 1)
    page.click("#retry")
    expect(page.locator("#task")).to_contain_text("The idea: ")
    assert sorted(cards(page, TABLE)) == sorted(card_names(puzzle.view.table))
    play(page, puzzle.best)
    page.reload()
    play(page, puzzle.best)
    assert first_tries(guest) == ["wrong"]
    expect(page.locator("#solved")).to_have_text("0 solved")


def test_a_last_hand_shows_the_other_hand_and_who_gets_the_leftovers(visitor):
    def loses_the_leftovers(puzzle):
        if not is_open_book(puzzle.view):
            return False
        *earlier, last = punishment(puzzle)
        takers = [play.seat for play in earlier if play.move.taken]
        return not last.move.taken and takers[-1:] == [1 - puzzle.view.seat]

    page, puzzle = open_puzzle(visitor(), loses_the_leftovers)
    expect(page.locator("#hidden-title")).to_have_text("Last hand: the unseen cards are Hops’s")
    expect(page.locator("#known > *")).to_have_count(len(puzzle.view.unseen))
    expect(page.locator("#unseen")).to_be_hidden()
    play(page, worst(puzzle))
    page.wait_for_selector("#felt .tag")
    assert set(page.locator(TABLE).all_text_contents()) == {"Theirs"}


def test_a_hint_leaves_the_level_and_asking_for_the_answer_is_a_miss(visitor):
    guest = visitor()
    page, puzzle = open_puzzle(guest, lambda puzzle: puzzle.difficulty > 5)
    page.click("#nudge")
    page.reload()
    expect(page.locator("#task")).to_contain_text("The idea: ")
    play(page, puzzle.best)
    expect(page.locator("#level")).to_have_text("Level 1")
    go_on(page)
    page.click("#give-up")
    expect(page.locator("#verdict h2")).to_contain_text("The answer: ")
    assert sorted(first_tries(guest)) == ["nudged", "wrong"]


def test_a_theme_keeps_to_its_idea(visitor):
    [(idea, _)] = Counter(puzzle.idea for puzzle in puzzles()).most_common(1)
    page = visitor().goto("/puzzles")
    page.click("#open-themes")
    page.click(f"#theme-list a[href$='idea={idea}']")
    page.wait_for_selector("#task .idea")
    for _ in range(2):
        puzzle = on_show(page)
        assert puzzle.idea == idea
        play(page, puzzle.best)
        go_on(page)


def test_an_address_that_names_no_puzzle_says_so_and_gives_another(visitor):
    page = visitor().page
    notes = {"n=0": "numbered from 1", "n=seven": "numbered from 1", "idea=<b>": "no such idea"}
    for query, note in notes.items():
        page.goto(f"/puzzles?{query}")
        expect(page.locator("#task")).to_contain_text(note)
        assert on_show(page)

    missing = next(idea.key for idea in IDEAS if idea.key != puzzles()[0].idea)
    index = {"puzzles": [puzzles()[0]._asdict()], "titles": {missing: "Rare"}}
    page.route("**/api/puzzle-index*", lambda route: route.fulfill(json=index))
    page.goto(f"/puzzles?idea={missing}")
    expect(page.locator("#task")).to_contain_text("“Rare” has no puzzles of its own")


def test_an_answer_lost_on_the_way_can_be_given_again(visitor):
    guest = visitor()
    page, puzzle = open_puzzle(guest, lambda puzzle: len(puzzle.costs) == len(puzzle.view.hand))
    page.route("**/moves*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        page.click(f"{PLAYABLE}[data-card='{worst(puzzle).card}']")
    page.wait_for_selector(PLAYABLE)
    page.unroute("**/moves*")
    play(page, puzzle.best)
    assert first_tries(guest) == ["right"]


def test_a_finished_match_gives_puzzles_of_its_mistakes(visitor, site):
    guest = visitor()
    [ticket] = seed_table(site, before_the_last_play(Rules(target=1), lambda match: match.winner == 1))
    page = guest.sit(ticket)
    play_card(page)
    page.wait_for_selector("#sheet[open]")
    page.goto("/")
    page.click("[data-action=puzzle]:has-text('to go over')")
    expect(page.locator("#task")).to_contain_text("From a game of yours")
    page.click("#give-up")
    page.click("#verdict .origin a")
    expect(page).to_have_url(re.compile(f"/review\\?game={ticket['id']}"))


def test_an_own_mistake_comes_back_at_growing_intervals_until_it_is_solved(visitor):
    number = number_of(lambda puzzle: is_open_book(puzzle.view))
    puzzle, guest = puzzles()[number - 1], visitor()
    mistake = {"id": "m", "game": "g", "at": 0, "deal": 1, "move": str(worst(puzzle)), "loss": 1}
    page = guest.goto("/puzzles?own")
    expect(page.locator("#none-due")).to_contain_text("Play a match")
    page.evaluate(
        """async (mistake) => {
          const scripts = document.querySelector("script[type=module]").src.split("/js/")[0];
          const { changeGames, putMistakes } = await import(`${scripts}/js/history/games.js`);
          await changeGames((stores) => putMistakes(stores, [mistake]));
        }""",
        puzzle_view(number) | mistake,
    )

    def after_days(days):
        progress = guest.stored("puzzles")
        progress["own"]["m"]["seen"] -= days * DAY_MS
        page.evaluate(
            "(text) => localStorage['scopa.puzzles'] = text", json.dumps({"format": 1, "data": progress})
        )
        page.reload()

    play(page, worst(puzzle))
    expect(page.locator("#verdict")).to_contain_text("It comes back in 1 day.")
    after_days(2)
    play(page, worst(puzzle))
    expect(page.locator("#verdict")).to_contain_text("It comes back in 3 days.")
    after_days(1)
    expect(page.locator("#none-due")).to_contain_text("The next one comes back on")
    after_days(3)
    play(page, puzzle.best)
    after_days(100)
    expect(page.locator("#none-due")).to_contain_text("Play a match")


@pytest.mark.parametrize("language", ["it", "es"])
def test_the_fullest_table_fits_every_screen(visitor, language):
    guest = visitor(language=language)
    most = max(len(puzzle.view.table) for puzzle in puzzles())
    page, puzzle = open_puzzle(guest, lambda puzzle: len(puzzle.view.table) == most)
    check_every_size(guest, "puzzle", [*SIZES, SMALL[::-1]])
    play(page, puzzle.best)
    check_every_size(guest, "puzzle-solved", [*SIZES, SMALL[::-1]])


def test_a_puzzle_is_solved_without_eyes_or_mouse(visitor):
    page, puzzle = open_puzzle(visitor(), lambda puzzle: len(puzzle.costs) == len(puzzle.view.hand))
    assert axe_violations(page) == []
    page.keyboard.press("u")
    expect(page.locator("#announcer")).to_contain_text("Still unseen: ")
    page.keyboard.press(str(cards(page, HAND).index(str(puzzle.best.card)) + 1))
    expect(page.locator("#announcer")).to_contain_text("Right: ")
    expect(page.locator("#next")).to_be_focused()
    assert axe_violations(page) == []
    page.keyboard.press("Enter")
    page.wait_for_selector("#verdict", state="hidden")
    assert on_show(page) != puzzle
