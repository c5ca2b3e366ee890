/** A page with no script of its own. */

import { startShell } from "./shell/shell.js";

startShell();
