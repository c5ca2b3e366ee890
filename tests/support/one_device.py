"""People round one phone, and someone who watches its page for cards that should not be there."""

from scopa.rules.cards import DECK
from scopa.words.cards import Deck, Names
from scopa.words.translator import translator
from tests.support.browser import HAND, PLAYABLE, cards, play_card

LIFT = "#curtain[open] [data-action=lift][aria-disabled=false]"
NAMES = Names(translator("en"), Deck.ITALIAN)
WORDS = {str(card): [NAMES.label(card), NAMES.card(card)] for card in DECK}

# After each change it notes every card that the page holds or has just held, by picture, label or name.
# The notes go by turn and by whether the curtain is up, and outlast a reload.
SPY = """(words) => {
  let isParsed = false;
  const note = (changes) => {
    if (!document.getElementById("game")) return;
    const added = changes.flatMap((each) => [...each.addedNodes]).map((node) => node.outerHTML ?? node.data);
    const changing = ["announcer", "game", "curtain", "last-moves"].map((id) => document.getElementById(id));
    const text = [...changing.map((each) => each?.outerHTML), ...(isParsed ? added : [])].join(" ");
    const seen = Object.keys(words).filter((card) =>
      [`="${card}"`, `card-${card}`, ...words[card]].some((sign) => text.includes(sign)));
    const notes = JSON.parse(sessionStorage.notes ?? "{}");
    const moment = `${sessionStorage.turns ?? 0} ${window.isLifted ? "up" : "down"}`;
    notes[moment] = [...new Set([...(notes[moment] ?? []), ...seen])];
    sessionStorage.notes = JSON.stringify(notes);
  };
  const observer = new MutationObserver(note);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  // The page's own rules name two sevens, and the parser's last nodes are reported after it has finished.
  document.addEventListener("readystatechange", () => {
    note(observer.takeRecords());
    isParsed = true;
  }, { once: true });
}"""


def seat_people(guest, seats, *, target=11, swaps=0):
    """Each seat is a name, or a level for Hops."""
    guest.context.add_init_script(f"({SPY})({WORDS})")
    page = guest.goto("/")
    page.click("[data-action=one-device]")
    page.check(f"#seating [name=seats][value='{len(seats)}']")
    for seat, who in enumerate(seats):
        if who in ("easy", "medium", "hard"):
            page.select_option(f"[name=who-{seat}]", who)
        else:
            page.fill(f"[name=name-{seat}]", who)
    for _ in range(swaps):
        page.click("#pairs-change")
    page.check(f"#seating [name=terms-target][value='{target}']")
    page.click("#seating [data-action=start]")
    return page


def lift(page):
    """Gives the name that the curtain called."""
    page.wait_for_selector(LIFT)
    name = page.inner_text("#curtain h2").removeprefix("Pass to ")
    page.evaluate("window.isLifted = true")
    page.click(LIFT)
    page.wait_for_selector(PLAYABLE)
    return name


def play_round_the_table(guest, interrupt=lambda _turn: False):
    """Plays a deal, and gives its number of turns. Fails if the page ever held a card too early.

    `interrupt` is called with each hand on show, and says whether it has brought the curtain down.
    """
    page, turns = guest.page, []
    while True:
        page.wait_for_selector(f"{LIFT}, #sheet[open]")
        if page.is_visible("#sheet"):
            break
        # All that the page holds now is noted under a lowered curtain.
        page.evaluate(f"sessionStorage.turns = {len(turns)}; isLifted = false; game.dataset.looked = 1")
        name = lift(page)
        if interrupt(len(turns)):
            page.wait_for_selector(LIFT)
            page.evaluate("isLifted = false; game.dataset.looked = 1")
            assert lift(page) == name
        turns.append((cards(page, HAND), play_card(page)))
        page.evaluate(f"sessionStorage.turns = {len(turns)}; isLifted = false; game.dataset.looked = 1")

    notes = page.evaluate("JSON.parse(sessionStorage.notes)")
    deal = page.evaluate("""async () => {
      const { tableInAddress } = await import(document.querySelector("link[href$='addresses.js']").href);
      const { api } = await import(document.querySelector("link[href$='http.js']").href);
      return (await api("GET", `/tables/${tableInAddress()}/record`)).deals.at(-1);
    }""")
    plays = [move.partition(":")[0] for move in deal["moves"]]
    for turn, (hand, played) in enumerate(turns):
        public = {*deal["deck"][:4], *plays[: plays.index(played)]}
        assert set(notes[f"{turn} down"]) <= public
        # Before the watcher is told of the tap, Hops may have replied to it.
        until = plays.index(turns[turn + 1][1]) if turn + 1 < len(turns) else len(plays)
        assert set(hand) <= set(notes[f"{turn} up"]) <= {*public, *hand, *plays[:until]}
    return len(turns)
