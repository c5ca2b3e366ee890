/** A guide's page, the lesson included. The text and its pictures come from the server. */

import { startShell } from "../shell/shell.js";
import { attend } from "../transport/attend.js";
import { mountGuide, wayBack } from "./guide.js";

const table = wayBack()?.pathname.replace("/t/", "");
startShell(() => ({ table }));
mountGuide();
attend(table);
