/** The review page. */

import { startShell } from "../shell.js";
import { mountReview } from "./review.js";

startShell(() => where);
const where = mountReview();
