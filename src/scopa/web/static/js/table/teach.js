/** "Teach me": the advised move with its reasons, the comparison of all moves, and the card counter. */
import { chip, moveChips } from "../cards.js";
import { confirmed, guarded, notify, openDialog } from "../dialogs.js";
import { byId, fill, h, refill } from "../dom.js";
import { _, formatted, signed } from "../i18n.js";
import { categoryName, hasCompany, moveName, scoreLine, splitMove } from "../names.js";
import { settings } from "../settings.js";
import { tableCards } from "./felt.js";
import { handCards } from "./hand.js";
import { announce } from "./narration.js";
import { hurry } from "./pace.js";
import { get, latest, post, receive } from "./session.js";
import { offeredMoves, onStage, redraw, stage } from "./stage.js";

/** @typedef {{move: string, loss: number, points: number, scopa_risk: number}} Comparison */
/** @typedef {{move: string, reasons: string[], version: number, compare: Comparison[]}} Hint */

const SLOW_HINT_MS = 2000;
const COUNTED = ["cards", "coins", "primiera"];

/** @type {Hint | null} */
let hint = null;
/** What to say while the hint is on its way. */
let thinking = "";

/** @param {string} text */
function sayWhileThinking(text) {
  thinking = text;
  redraw();
}

async function ask() {
  if (stage?.busy) hurry();
  if (!latest?.legal.length) return notify(_("Ask when it is your turn."));
  if (!latest.coached && !(await confirmed("practice"))) return;
  sayWhileThinking(_("Hops is thinking…"));
  const slow = setTimeout(
    () => sayWhileThinking(_("Hard is warming up. The first time takes up to half a minute.")),
    SLOW_HINT_MS,
  );
  try {
    hint = /** @type {Hint} */ (await post(`/hints?deck=${settings.deck}`, undefined, 60_000));
    announce(`${moveName(hint.move)}. ${hint.reasons.join(" ")}`);
    if (!latest.coached) receive({ ...latest, coached: true });
  } finally {
    clearTimeout(slow);
    sayWhileThinking("");
  }
}

/** @param {Comparison} move @param {number} index */
function comparisonRow({ move, loss, scopa_risk: risk }, index) {
  // Only what is impossible or certain may read as 0% or 100%.
  const chance = risk === 0 || risk === 1 ? risk : Math.min(0.99, Math.max(0.01, risk));
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, moveChips(move), index === 0 && h("small", {}, _("Hops’s choice"))),
    h("td", {}, loss === 0 ? _("Best") : signed(-loss)),
    h("td", {}, formatted(chance, { style: "percent" })),
  );
}

/** @param {string} title @param {string[]} cards */
const unseenGroup = (title, cards) =>
  h(
    "div",
    {},
    h("dt", {}, `${title} (${cards.length})`),
    h("dd", { class: "move" }, ...cards.map(chip), !cards.length && _("All seen")),
  );

async function openCounter() {
  /** @type {{unseen: string[], standings: {category: string, counts: number[], text: string}[]}} */
  const { unseen, standings } = await get(`/counter?deck=${settings.deck}`);
  const [isSeven, isCoin] = [/^7/, /d$/].map((pattern) => (/** @type {string} */ card) => pattern.test(card));
  fill(
    byId("unseen"),
    unseenGroup(_("Sevens"), unseen.filter(isSeven)),
    unseenGroup(categoryName("coins"), unseen.filter(isCoin)),
    unseenGroup(
      _("Other cards"),
      unseen.filter((card) => !isSeven(card) && !isCoin(card)),
    ),
  );
  const rows = standings.map(({ category, counts, text }) => {
    const figures =
      latest && COUNTED.includes(category) && counts.some(Boolean) ? ` (${scoreLine(latest, counts)})` : "";
    return h("div", {}, h("dt", {}, categoryName(category) + figures), h("dd", {}, text));
  });
  fill(byId("standings"), ...rows);
  openDialog("counter");
}

onStage(({ view }) => {
  const current = hint?.version === view.version && offeredMoves().length ? hint : null;
  const advised = current && splitMove(current.move);
  for (const [card, element] of handCards) element.classList.toggle("advised", card === advised?.card);
  for (const [card, element] of tableCards)
    element.classList.toggle("advised", !!advised?.taken.includes(card));
  for (const choice of byId("choices").children) {
    choice.classList.toggle("advised", choice.getAttribute("data-move") === current?.move);
  }
  byId("teach").hidden =
    view.seat === null || view.phase === "finished" || (hasCompany(view) && !view.practice);
  byId("teach").classList.toggle("idle", !offeredMoves().length);
  byId("hint").hidden = !current && !thinking;
  byId("hint").classList.toggle("thinking", !!thinking);
  byId("menu-counter").hidden = !view.coached || view.seat === null || view.phase !== "playing";
  refill(
    byId("hint-text"),
    current && moveChips(current.move),
    current ? ` ${current.reasons.join(" ")}` : thinking,
  );
  refill(byId("comparison"), ...(current?.compare.map(comparisonRow) ?? []));
});

byId("teach").addEventListener("click", guarded(ask));
byId("hint-close").addEventListener("click", () => {
  handCards.get(splitMove(hint?.move ?? "").card)?.focus();
  hint = null;
  redraw();
});
for (const id of ["hint-counter", "menu-counter"]) byId(id).addEventListener("click", guarded(openCounter));
