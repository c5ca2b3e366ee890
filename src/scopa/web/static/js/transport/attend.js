/** Staying at a table with friends from another page. */

import { hasOtherPeople } from "../lib/names.js";
import { repeated } from "./http.js";
import { tokenFor } from "./seats.js";
import { server } from "./server.js";

/** Keeps the seat's socket open, so that its owner is not away, and calls them back. @param {string} [id] */
export async function attend(id) {
  const token = id && tokenFor(id);
  if (!id || !token) return;
  const view = await repeated(() => server.lookAt(id)).catch(() => null);
  // A socket would bring back someone who has left.
  if (!view || view.seat === null || !hasOtherPeople(view) || view.seats[view.seat].left) return;
  const [{ liveSocket }, { callingBar }] = await Promise.all([
    import("./socket.js"),
    import("../lib/calling.js"),
  ]);
  const call = callingBar(id);
  liveSocket(
    `/tables/${id}/live`,
    () => token,
    call,
    (link) => (link === "unseated" || link === "unknown") && call(null),
  ).connect();
}
