/** The review page: which deal and whose moves it shows, and what can be done from it. */

import { gameOf } from "../history/games.js";
import { address, isDeviceTable, tableInAddress } from "../lib/addresses.js";
import { messageOf, onFile, onPress } from "../lib/dialogs.js";
import { byId, download, fill, h } from "../lib/dom.js";
import { LEVELS, scoreLine } from "../lib/names.js";
import { opposition } from "../lib/results.js";
import { rulesSummary } from "../lib/rules.js";
import { settings, watchSettings } from "../lib/settings.js";
import { _, dotted } from "../lib/words.js";
import { server } from "../transport/server.js";
import { isError } from "../transport/transport.js";
import { accuracies } from "./accuracy.js";
import { lessons, tally, turningPoints } from "./moments.js";
import { otherSide, playOtherSide, sendDeal, tryAgain } from "./practice.js";
import { mountReplay } from "./replay.js";
import { gameSource, keepRecord, keptRecord, recordSource, tableSource } from "./source.js";
import { splitRows } from "./split.js";
import { playerName, sideOf } from "./wording.js";

/** @import { Source } from "./source.js" */

const WHOLE_MATCH = "all";

/** @param {{status?: string, problem?: string, retry?: boolean}} notice */
function tell({ status = "", problem = "", retry = false }) {
  byId("status").textContent = status;
  byId("problem").textContent = problem;
  byId("retry").hidden = !retry;
  byId("notice").hidden = !status && !problem;
}

/** @param {Source} from @param {string} deal @param {() => boolean} wanted */
async function fetchReviews(from, deal, wanted) {
  tell({ status: _("Hops is going over the plays…") });
  const first = await from(Number(deal) || undefined);
  if (deal !== WHOLE_MATCH) return [first];
  const all = [];
  for (const index of first.points.keys()) {
    if (!wanted()) break;
    const place = { deal: index + 1, deals: first.points.length };
    tell({ status: _("Hops is going over deal {deal} of {deals}…", place) });
    all.push(await from(index + 1));
  }
  return all;
}

export function mountReview() {
  /** The table under review, for a problem report. @type {{table?: string, version?: number}} */
  const where = {};
  const tableId = tableInAddress();
  let gameId = new URLSearchParams(location.search).get("game");
  const replay = mountReplay(tableId);
  const dealPicker = byId("deal", HTMLSelectElement);
  const seatPicker = byId("seat", HTMLSelectElement);

  /** @type {Source | undefined} */
  let source;
  /** One deal's review, or every deal's. @type {Review[]} */
  let reviews = [];
  let deal = "";
  let seat = -1;
  let level = settings.level;
  /** What a link to the deal says of it. A file doesn't tell. @type {Parameters<typeof sendDeal>[2]} */
  let played = {};
  let latestLoad = 0;

  /** The address names the deal, whose moves are shown, and the play if one was opened. */
  async function followAddress() {
    const query = new URLSearchParams(location.search);
    const play = Number(query.get("play"));
    deal = query.get("deal") ?? "";
    seat = Number(query.get("seat") ?? -1);
    await load(play > 0 ? play - 1 : undefined);
    if (play > 0 && reviews.length === 1) show(reviews[0], play - 1);
  }

  /** @param {number} [step] */
  function writeAddress(step) {
    const table = tableId && isDeviceTable(tableId) && { table: tableId };
    const query = new URLSearchParams({ ...table, ...(gameId && { game: gameId }), deal, seat: `${seat}` });
    if (step !== undefined) query.set("play", `${step + 1}`);
    history.replaceState(null, "", `?${query}`);
  }

  /** @param {number} [step] without one, the first turning point */
  async function load(step) {
    if (!source) return;
    const thisLoad = ++latestLoad;
    const wanted = () => thisLoad === latestLoad;
    byId("findings").hidden = true;
    try {
      const fetched = await fetchReviews(source, deal, wanted);
      if (!wanted()) return;
      reviews = fetched;
      tell({});
      draw(step);
    } catch (error) {
      if (wanted())
        tell({ problem: messageOf(error), retry: isError(error, "unreachable", "rate_limited", "busy") });
    }
  }

  /** @param {Review} review */
  function drawPickers(review) {
    const { names } = review.record;
    const deals = review.points.map((points, index) => {
      const label = _("Deal {deal} ({score})", {
        deal: index + 1,
        score: scoreLine({ seat, scores: points }),
      });
      return h("option", { value: index + 1 }, label);
    });
    fill(dealPicker, ...deals, deals.length > 1 && h("option", { value: WHOLE_MATCH }, _("Whole match")));
    fill(
      seatPicker,
      ...names.map((_name, other) => h("option", { value: other }, playerName(review, other))),
    );
    dealPicker.value = deal;
    seatPicker.value = `${seat}`;
  }

  /** @param {number} [step] */
  function draw(step) {
    const [review] = reviews;
    const { names, rules } = review.record;
    const oneDeal = reviews.length === 1;
    if (oneDeal) deal = `${review.deal}`;
    const person = names.findIndex((name) => name !== "Hops");
    if (!(seat in names)) seat = review.reader ?? Math.max(0, person);
    writeAddress();

    byId("open").classList.remove("primary");
    // The server sends back only the seals that it could check.
    const unchecked = reviews.some(({ record, deal: number }) => !record.deals[number - 1].seal);
    const caveat = unchecked && _("Shuffle not checked: a seal or its salt is missing");
    byId("summary").textContent = dotted([rulesSummary(rules), caveat]);
    drawPickers(review);
    byId("story").textContent = (oneDeal ? review.story : review.match_story).join(" ");
    fill(byId("accuracy"), ...accuracies(reviews));
    fill(byId("turning-points"), ...turningPoints(reviews, show));
    byId("tally").textContent = tally(reviews, seat);
    fill(byId("lessons"), ...lessons(reviews, seat, show));
    byId("other-side-note").textContent = _(
      "Play the very same shuffle with the cards that {name} held. It is practice, and counts for nothing.",
      { name: playerName(review, otherSide(review, seat)) },
    );
    fill(byId("split"), ...splitRows(reviews, sideOf(review, seat)));
    if (oneDeal) replay.show(review, seat, step ?? review.turning_points[0].play);
    for (const id of ["replay", "swap"]) byId(id).hidden = !oneDeal;
    for (const id of ["deal-picker", "findings", "download"]) byId(id).hidden = false;
  }

  /** @param {Review} review @param {number} step */
  function show(review, step) {
    // The browser's Back then returns from the deal to the whole match.
    if (reviews.length > 1) history.pushState(null, "");
    reviews = [review];
    draw(step);
    writeAddress(step);
    replay.focus();
  }

  /** A file that is refused leaves the review that was open as it is. @param {File} file */
  async function openFile(file) {
    const opened = recordSource(file);
    tell({ status: _("Hops is going over the plays…") });
    try {
      const kept = keepRecord((await opened()).record);
      if ((tableId || gameId) && kept) return location.assign(address("/review"));
      [source, deal, seat, gameId, played] = [opened, "", -1, null, {}];
      await load();
    } catch (error) {
      tell({ problem: messageOf(error) });
      byId("notice").scrollIntoView({ block: "center" });
    }
  }

  /** The reader's own seat and the level that they played. The review can do without both. @param {string} id */
  async function askTable(id) {
    const view = await server.lookAt(id).catch(() => null);
    source = tableSource(id, view?.seat ?? null);
    if (!view) return;
    level = view.seats.find(({ kind }) => kind === "bot")?.level ?? level;
    played = { against: opposition(view, (view.seat ?? 0) % view.scores.length), coached: view.coached };
    Object.assign(where, { table: id, version: view.version });
  }

  /** @param {string} id */
  async function askGames(id) {
    source = gameSource(id);
    const game = await gameOf(id);
    level = LEVELS.find((each) => each === game?.against) ?? level;
    played = { against: game?.against, coached: game?.kind === "practice" };
  }

  dealPicker.addEventListener("change", () => {
    deal = dealPicker.value;
    load();
  });
  seatPicker.addEventListener("change", () => {
    seat = Number(seatPicker.value);
    draw(replay.currentStep());
  });
  onFile(byId("open"), byId("file", HTMLInputElement), openFile);
  byId("retry").addEventListener("click", () => load());
  onPress(byId("download"), () => download("scopa-record.json", reviews[0].record));
  onPress(byId("try-here"), () => {
    writeAddress(replay.currentStep());
    return tryAgain(reviews[0], replay.currentStep(), level);
  });
  onPress(byId("other-side"), () => {
    writeAddress();
    return playOtherSide(reviews[0], seat, level);
  });
  onPress(byId("send-deal"), () => sendDeal(reviews[0], seat, played));
  byId("verdict").addEventListener("click", () => writeAddress(replay.currentStep()));
  addEventListener("popstate", followAddress);

  let deck = settings.deck;
  watchSettings(() => {
    if (deck === settings.deck) return;
    deck = settings.deck;
    load(replay.currentStep());
  });

  const kept = tableId || gameId ? null : keptRecord();
  if (kept) source = recordSource(kept);
  else if (!tableId && !gameId) {
    tell({ status: _("Open a record that you downloaded after a game, and Hops will go over every play.") });
    byId("open").classList.add("primary");
  }
  Promise.resolve(tableId ? askTable(tableId) : gameId && askGames(gameId))
    .then(followAddress)
    .finally(() => byId("open").removeAttribute("hidden"));
  return () => {
    if (reviews.length !== 1) return where;
    const [{ deal: number, plays }, step] = [reviews[0], replay.currentStep()];
    return { ...where, deal: number, play: step < plays.length ? step + 1 : null };
  };
}
