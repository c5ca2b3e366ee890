/** The page of a table. */

import { tableInAddress } from "../lib/addresses.js";
import { isKept } from "../lib/keeping.js";
import { allowSound } from "../lib/sound.js";
import { startShell } from "../shell/shell.js";
import { remoteTable } from "../transport/remote.js";
import { mountTable } from "./table.js";

startShell(() => {
  const { view = state.latest, frame } = state.shown ?? {};
  const play = frame && frame.turn !== null ? frame.plays.length + 1 : null;
  return { table: view?.id, version: view?.version, deal: view?.deal || null, play };
});
allowSound();
// An address that names no table gets the same answer as one that names an unknown table.
const id = tableInAddress() ?? (isKept() ? "device-none" : "none");
const state = mountTable(document.body, remoteTable(id));
