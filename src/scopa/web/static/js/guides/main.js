/** A guide's page, the lesson included. The text and its pictures come from the server. */

import { tableInAddress } from "../lib/addresses.js";
import { startShell } from "../shell/shell.js";
import { attend } from "../transport/attend.js";
import { mountGuide } from "./guide.js";

const table = tableInAddress();
startShell(() => ({ table }));
mountGuide();
attend(table);
