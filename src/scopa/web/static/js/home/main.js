/** The home page. */

import { startShell } from "../shell/shell.js";
import { mountHome } from "./home.js";

startShell();
mountHome();
