/** The scorekeeper, for a game with real cards. */

import { startShell } from "../shell/shell.js";
import { mountScorekeeper } from "./scorekeeper.js";

startShell();
mountScorekeeper();
