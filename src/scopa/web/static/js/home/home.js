/** The home page: Play, a table for friends, and the way to someone else's. */

import { guarded, onPress, openDialog } from "../lib/dialogs.js";
import { byId, fill } from "../lib/dom.js";
import { rulesOf, rulesSummary } from "../lib/rules.js";
import { STANDARD_RULES, settings } from "../lib/settings.js";
import { server } from "../transport/server.js";
import { mountOptions } from "./options.js";
import { drawProgress, mountProgress } from "./progress.js";
import { drawUnfinished } from "./unfinished.js";

function mountFriends() {
  const form = byId("friends-form", HTMLFormElement);
  const name = byId("friends-name", HTMLInputElement);
  function rules() {
    const players = Number(new FormData(form).get("seats"));
    return rulesOf({ ...settings, players, hand: players === 4 ? settings.hand : STANDARD_RULES.hand });
  }
  const summarise = () => fill(byId("friends-summary"), rulesSummary(rules()));
  const open = () =>
    server.openTable(rules(), "open", {
      name: name.value.trim(),
      practice: new FormData(form).has("practice"),
    });

  onPress(byId("with-friends"), () => {
    /** @type {RadioNodeList} */ (form.elements.namedItem("seats")).value = `${settings.players}`;
    name.value = settings.name;
    summarise();
    openDialog(byId("friends"));
    if (!name.value) name.focus();
  });
  form.addEventListener("change", summarise);
  form.addEventListener("submit", guarded(open));
}

async function join() {
  const code = `${new FormData(byId("join-form", HTMLFormElement)).get("code")}`.replace(
    /[^\p{L}\p{N}]/gu,
    "",
  );
  location.assign(`/t/${(await server.findTable(code || "-")).id}`);
}

async function refresh() {
  drawProgress();
  await drawUnfinished();
  drawProgress();
}

export function mountHome() {
  mountOptions();
  mountProgress();
  mountFriends();
  onPress(byId("play"), () => server.openTable(rulesOf(settings), settings.level));
  onPress(byId("continue-all"), () => drawUnfinished(Number.POSITIVE_INFINITY));
  byId("join-form").addEventListener("submit", guarded(join));
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  refresh();
}
