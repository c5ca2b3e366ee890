/** The page of a table on the server. */

import { allowSound } from "../lib/sound.js";
import { startShell } from "../shell.js";
import { remoteTable } from "../transport/remote.js";
import { mountTable } from "./table.js";

startShell(() => ({ table: state.latest?.id, version: state.latest?.version }));
allowSound();
const state = mountTable(document.body, remoteTable(location.pathname.split("/")[2]));
