/** The home page: Play, a table for friends or for one device, and the way to someone else's. */

import { catchUp } from "../history/load.js";
import { tableAddress } from "../lib/addresses.js";
import { guarded, onPress, openDialog } from "../lib/dialogs.js";
import { byId, styleSheet } from "../lib/dom.js";
import { isStaticSite } from "../lib/keeping.js";
import { rulesOf } from "../lib/rules.js";
import { changeSettings, settings } from "../lib/settings.js";
import { remembers } from "../lib/storage.js";
import { termsForm } from "../lib/terms.js";
import { _ } from "../lib/words.js";
import { server } from "../transport/server.js";
import { drawContinue, drawHeld } from "./continue.js";
import { mountOptions } from "./options.js";
import { drawTiles, mountTiles } from "./tiles.js";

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
    name.value = settings.name;
    terms.show({ rules: rulesOf(settings), clock: null });
    openDialog(byId("friends"));
    if (!name.value) name.focus();
  });
  form.addEventListener("submit", guarded(open));
  byId("join-form").addEventListener("submit", guarded(join));
}

async function join() {
  const code = `${new FormData(byId("join-form", HTMLFormElement)).get("code")}`.replace(
    /[^\p{L}\p{N}]/gu,
    "",
  );
  location.assign(tableAddress((await server.findTable(code || "-")).id));
}

/** @type {Promise<() => void> | undefined} */
let seating;

async function seatOneDevice() {
  seating ??= Promise.all([import("./one_device.js"), styleSheet("seating")]).then(
    ([{ mountSeating }]) => mountSeating(),
    () => Promise.reject(new Error(_("Part of the page could not be loaded. Reload it to try again."))),
  );
  (await seating)();
}

/** What the browser knows is drawn at once. The server may then say that a match has ended. */
async function refresh() {
  drawHeld();
  drawTiles();
  await drawContinue();
  drawTiles();
  if (await server.finishOpening()) await drawContinue();
  await catchUp(byId("keeping"));
}

export function mountHome() {
  mountOptions();
  mountTiles();
  if (!isStaticSite) mountFriends();
  onPress(byId("one-device"), seatOneDevice);
  const copy = document.getElementById("copy");
  if (copy) import("./copy.js").then(({ mountCopy }) => mountCopy(copy), console.warn);
  const play = guarded(() => server.openTable(rulesOf(settings), settings.level));
  for (const id of ["play", "play-chosen"]) byId(id).addEventListener("click", play);
  onPress(byId("unfinished-all"), () => drawContinue(Number.POSITIVE_INFINITY));
  onPress(byId("continue-retry"), refresh);
  // The Back button would otherwise bring this page back with the options open.
  for (const id of ["next-match", "seating"])
    addEventListener("pagehide", () => byId(id, HTMLDialogElement).close());
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  // Writing is the only way to learn whether this browser will remember anything.
  changeSettings({});
  byId("forgetful").hidden = remembers();
  refresh();
}
