/** The home page. */

import { startShell } from "../shell/shell.js";
import { warmDevice } from "../transport/on_device.js";
import { mountHome } from "./home.js";

startShell();
mountHome();
warmDevice();
