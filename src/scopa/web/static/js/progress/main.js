/** The progress page. */

import { startShell } from "../shell/shell.js";
import { mountProgress } from "./progress.js";

startShell();
mountProgress();
