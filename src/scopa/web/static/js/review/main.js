/** The review page. */

import { tableInAddress } from "../lib/addresses.js";
import { startShell } from "../shell/shell.js";
import { attend } from "../transport/attend.js";
import { mountReview } from "./review.js";

startShell(() => where());
const where = mountReview();
attend(tableInAddress());
