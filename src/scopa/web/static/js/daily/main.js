/** The pages of known deals: the calendar of daily deals, and a deal that a friend has sent. */

import { startShell } from "../shell/shell.js";
import { warmDevice } from "../transport/on_device.js";
import { mountDaily } from "./daily.js";
import { mountSentDeal } from "./sent.js";

startShell();
if (document.querySelector("#daily")) mountDaily();
else mountSentDeal();
warmDevice();
