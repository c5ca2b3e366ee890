/** The home page. */

import { startShell } from "../shell.js";
import { mountHome } from "./home.js";

startShell();
mountHome();
