/** The home page. */

import { isKept } from "../lib/keeping.js";
import { startShell } from "../shell/shell.js";
import { warmDevice } from "../transport/on_device.js";
import { mountHome } from "./home.js";

if (isKept() && navigator.serviceWorker)
  await import("../shell/copy.js").then(({ upgradeCopy }) => upgradeCopy(), console.warn);
startShell();
mountHome();
warmDevice();
