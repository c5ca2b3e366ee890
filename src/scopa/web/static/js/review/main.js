/** The review page: which deal and whose moves it shows, and what can be done from it. */
import { api, isError } from "../api.js";
import { guarded } from "../dialogs.js";
import { byId, download, fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { rulesSummary } from "../names.js";
import { goToTable, tokenFor } from "../seats.js";
import { settings, watchSettings } from "../settings.js";
import { reportContext } from "../shell.js";
import { currentStep, focusReplay, showReplay } from "./replay.js";
import { keepRecord, keptRecord, recordSource, tableSource } from "./source.js";
import { splitRows } from "./split.js";
import { costliest } from "./verdicts.js";
import { playerName, scoreLine, sideOf } from "./wording.js";

/** @import { Level, View } from "../types.js" */
/** @import { Source } from "./source.js" */
/** @import { Review } from "./types.js" */

const WHOLE_MATCH = "all";

const tableId = byId("review").dataset.table;
const dealPicker = byId("deal", HTMLSelectElement);
const seatPicker = byId("seat", HTMLSelectElement);
const filePicker = byId("file", HTMLInputElement);
const query = new URLSearchParams(location.search);

/** @type {Source | undefined} */
let source;
/** One deal's review, or every deal's. @type {Review[]} */
let reviews = [];
let deal = query.get("deal") ?? "";
let seat = query.has("seat") ? Number(query.get("seat")) : -1;
/** @type {Level} */
let level = settings.level;
let latestLoad = 0;

/** @param {{status?: string, problem?: string, retry?: boolean}} notice */
function tell({ status = "", problem = "", retry = false }) {
  byId("status").textContent = status;
  byId("problem").textContent = problem;
  byId("retry").hidden = !retry;
  byId("notice").hidden = !status && !problem;
}

/** @param {Source} from @param {() => boolean} wanted */
async function fetchReviews(from, wanted) {
  tell({ status: _("Hops is going over the plays…") });
  const first = await from(Number(deal) || undefined);
  if (deal !== WHOLE_MATCH) return [first];
  const all = [];
  for (const index of first.points.keys()) {
    if (!wanted()) break;
    tell({
      status: _("Hops is going over deal {deal} of {deals}…", {
        deal: index + 1,
        deals: first.points.length,
      }),
    });
    all.push(await from(index + 1));
  }
  return all;
}

/** @param {number} [step] without one, the seat's costliest move */
async function load(step) {
  if (!source) return;
  const thisLoad = ++latestLoad;
  const wanted = () => thisLoad === latestLoad;
  byId("findings").hidden = true;
  try {
    const fetched = await fetchReviews(source, wanted);
    if (!wanted()) return;
    reviews = fetched;
    tell({});
    draw(step);
  } catch (error) {
    const problem = error instanceof Error ? error.message : String(error);
    if (wanted()) tell({ problem, retry: isError(error, "unreachable", "rate_limited", "busy") });
  }
}

/** @param {Review} review */
function drawPickers(review) {
  const { names } = review.record;
  const deals = review.points.map((points, index) => {
    const label = _("Deal {deal} ({score})", { deal: index + 1, score: scoreLine(review, seat, points) });
    return h("option", { value: index + 1 }, label);
  });
  fill(dealPicker, ...deals, deals.length > 1 && h("option", { value: WHOLE_MATCH }, _("All deals")));
  fill(seatPicker, ...names.map((_name, other) => h("option", { value: other }, playerName(review, other))));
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
  if (!(seat in names)) seat = Math.max(0, person);
  history.replaceState(null, "", `?${new URLSearchParams({ deal, seat: `${seat}` })}`);

  byId("open").classList.remove("primary");
  // The server sends back only the seals that it could check.
  const unchecked = reviews.some(({ record, deal: number }) => !record.deals[number - 1].seal);
  const caveat = unchecked && _("Shuffle not checked: a seal or its salt is missing");
  byId("summary").textContent = [rulesSummary(rules), caveat].filter(Boolean).join(" · ");
  drawPickers(review);
  fill(byId("costliest"), ...costliest(reviews, seat, { show, tryAgain }));
  fill(byId("split"), ...splitRows(reviews, sideOf(review, seat)));
  if (oneDeal) showReplay(review, seat, step ?? review.costliest[seat][0] ?? 0);
  for (const id of ["replay", "swap"]) byId(id).hidden = !oneDeal;
  for (const id of ["pickers", "findings", "download"]) byId(id).hidden = false;
}

/** @param {Review} review @param {number} step */
function show(review, step) {
  reviews = [review];
  draw(step);
  focusReplay();
}

const practise = guarded(
  /** @param {Review} review @param {number} step @param {number} taken the seat to take */
  async ({ record, deal: number }, step, taken) => {
    const { dealer, deck, moves } = record.deals[number - 1];
    const position = { rules: record.rules, dealer, deck, moves: moves.slice(0, step) };
    const name = settings.name || _("Player");
    await goToTable(await api("POST", "/practice", { body: { name, seat: taken, level, ...position } }));
  },
);

/** @param {Review} review @param {number} step */
const tryAgain = (review, step) => practise(review, step, review.plays[step].seat);

/** A file that is refused leaves the review that was open as it is. @param {File} file */
async function openFile(file) {
  const opened = recordSource(file);
  tell({ status: _("Hops is going over the plays…") });
  try {
    const kept = keepRecord((await opened()).record);
    if (tableId && kept) return location.assign("/review");
    [source, deal, seat] = [opened, "", -1];
    await load();
  } catch (error) {
    tell({ problem: error instanceof Error ? error.message : String(error) });
    byId("notice").scrollIntoView({ block: "center" });
  }
}

/** The viewer's own seat and the level that they played. The review itself needs neither. @param {string} id */
async function askTable(id) {
  /** @type {View | null} */
  const view = await api("GET", `/tables/${encodeURIComponent(id)}`, { token: tokenFor(id) }).catch(
    () => null,
  );
  if (!view) return;
  if (seat < 0) seat = view.seat ?? -1;
  level = view.seats.find(({ kind }) => kind === "bot")?.level ?? level;
  Object.assign(reportContext, { table: id, version: view.version });
}

dealPicker.addEventListener("change", () => {
  deal = dealPicker.value;
  load();
});
seatPicker.addEventListener("change", () => {
  seat = Number(seatPicker.value);
  load();
});
filePicker.addEventListener("change", () => {
  const [file] = filePicker.files ?? [];
  // So that the same file, once mended, can be picked again.
  filePicker.value = "";
  if (file) openFile(file);
});
byId("open").addEventListener("click", () => filePicker.click());
byId("retry").addEventListener("click", () => load());
byId("download").addEventListener("click", () => download("scopa-record.json", reviews[0].record));
byId("try-here").addEventListener("click", () => tryAgain(reviews[0], currentStep()));
byId("other-side").addEventListener("click", () => practise(reviews[0], 0, (seat + 1) % seatPicker.length));

let deck = settings.deck;
watchSettings(() => {
  if (deck === settings.deck) return;
  deck = settings.deck;
  load(currentStep());
});

const kept = tableId ? null : keptRecord();
if (tableId) {
  source = tableSource(tableId);
  await askTable(tableId);
} else if (kept) {
  source = recordSource(kept);
} else {
  tell({ status: _("Open a record that you downloaded after a game, and Hops will go over every play.") });
  byId("open").classList.add("primary");
}
await load();
