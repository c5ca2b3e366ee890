/** The home page: Play, a table for friends, and the way to someone else's. */

import { guarded, onPress, openDialog } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { rulesOf } from "../lib/rules.js";
import { settings } from "../lib/settings.js";
import { termsForm } from "../lib/terms.js";
import { server } from "../transport/server.js";
import { mountOptions } from "./options.js";
import { drawProgress, mountProgress } from "./progress.js";
import { drawUnfinished } from "./unfinished.js";

function mountFriends() {
  const form = byId("friends-form", HTMLFormElement);
  const name = byId("friends-name", HTMLInputElement);
  const terms = termsForm(form);
  function open() {
    const { rules, clock } = terms.read();
    const practice = new FormData(form).has("practice");
    return server.openTable(rules, "open", { name: name.value.trim(), practice, clock: clock ?? 0 });
  }

  onPress(byId("with-friends"), () => {
    /** @type {RadioNodeList} */ (form.elements.namedItem("seats")).value = `${settings.players}`;
    name.value = settings.name;
    terms.show({ rules: rulesOf(settings), clock: null });
    openDialog(byId("friends"));
    if (!name.value) name.focus();
  });
  form.addEventListener("change", () => terms.seat(Number(new FormData(form).get("seats"))));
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
  if (await server.finishOpening()) await drawUnfinished();
}

export function mountHome() {
  mountOptions();
  mountProgress();
  mountFriends();
  onPress(byId("play"), () => server.openTable(rulesOf(settings), settings.level));
  onPress(byId("continue-all"), () => drawUnfinished(Number.POSITIVE_INFINITY));
  onPress(byId("continue-retry"), refresh);
  byId("join-form").addEventListener("submit", guarded(join));
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  refresh();
}
