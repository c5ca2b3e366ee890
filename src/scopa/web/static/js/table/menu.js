/** The table's menu: the rules in short, resigning, leaving, and moving the seat to another device. */
import { closeDialog, confirmed, guarded, openDialog } from "../dialogs.js";
import { byId, refill } from "../dom.js";
import { houseRuleNotes } from "../house_rules.js";
import { hasCompany, rulesSummary, sideOf } from "../names.js";
import { disconnect, reconnect } from "./connection.js";
import { act, get, latest, post, tableId, token, useToken } from "./session.js";
import { offerCopy } from "./sharing.js";
import { onStage } from "./stage.js";

const privateLink = offerCopy("private-link");
const watchLink = offerCopy("watch-link");

/** Nobody resigns for a human partner, or ends a game of three for the other two. @param {import("../types.js").View} view */
function mayResign(view) {
  const own = view.seat ?? -1;
  const bound = (/** @type {number} */ seat) =>
    view.rules.players === 3 || sideOf(view, seat) === sideOf(view, own);
  return !view.seats.some(({ kind }, seat) => kind === "person" && seat !== own && bound(seat));
}

onStage(({ view }) => {
  const playing = view.seat !== null && view.phase !== "finished";
  byId("menu-resign").hidden = !playing || !mayResign(view);
  byId("menu-leave").hidden = !playing || !hasCompany(view);
  byId("resign-counts").hidden = view.coached;
  byId("resign-waits").hidden = hasCompany(view);
  byId("menu-move").hidden = !playing;
  byId("menu-review").hidden = !view.totals.length;
  byId("rules-summary").textContent = rulesSummary(view.rules);
  byId("rule-capture").hidden = !!view.rules.fifteen;
  refill(byId("rules-house"), ...houseRuleNotes(view.rules));
});

async function leave() {
  const waiting = latest?.phase === "waiting";
  // An open socket would count as coming back.
  disconnect();
  try {
    await post("/leave");
  } catch (error) {
    reconnect();
    throw error;
  }
  if (waiting) useToken(null);
  location.assign("/");
}

/** @param {string} id @param {() => unknown} action */
const onPress = (id, action) => byId(id).addEventListener("click", guarded(action));

byId("menu").addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && target.closest(".menu-list button")) closeDialog("menu");
  },
  { capture: true },
);
onPress("menu-resign", async () => (await confirmed("resign")) && act("/resign"));
onPress("menu-leave", async () => (await confirmed("leave")) && leave());
onPress("lobby-leave", leave);
onPress("menu-watch", async () => {
  watchLink.value = (await get("/invitation")).url;
  openDialog("watch");
});
onPress("menu-move", async () => {
  const { url, reachable } = await get("/invitation");
  privateLink.value = `${url}#move=${token}`;
  byId("move-unreachable").hidden = reachable;
  openDialog("move");
});
byId("menu-review", HTMLAnchorElement).href = `/t/${tableId}/review`;
