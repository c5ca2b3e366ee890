/** A guide's page, the lesson included. The text and its pictures come from the server. */

import { startShell } from "../shell.js";
import { mountGuide, wayBack } from "./guide.js";

startShell(() => ({ table: wayBack()?.pathname.replace("/t/", "") }));
mountGuide();
