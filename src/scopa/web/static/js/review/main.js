/** The review page. */

import { byId } from "../lib/dom.js";
import { startShell } from "../shell/shell.js";
import { attend } from "../transport/attend.js";
import { mountReview } from "./review.js";

startShell(() => where());
const where = mountReview();
attend(byId("review").dataset.table);
