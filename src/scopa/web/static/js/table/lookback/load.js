/** Looking back at the deal is fetched with the first tap that asks for it, or once the screen is wide. */

import { onPress } from "../../lib/dialogs.js";
import { styleSheet } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import { Part, Table } from "../table.js" */

/** As in table_layout.css. */
const WIDE = "(orientation: landscape) and (height >= 600px)";

/** @param {Table} table @returns {Part} */
export function mountLookBack(table) {
  const { el } = table;
  const wide = matchMedia(WIDE);
  /** @type {Promise<ReturnType<typeof import("./lookback.js").mountViewers>> | undefined} */
  let loading;
  /** @type {Part | undefined} */
  let viewers;

  async function fetchViewers() {
    const [{ mountViewers }] = await Promise.all([import("./lookback.js"), styleSheet("lookback")]).catch(
      () => {
        throw new Error(_("Part of the page could not be loaded. Reload it to try again."));
      },
    );
    const mounted = mountViewers(table, wide);
    viewers = mounted;
    table.redraw();
    return mounted;
  }
  const load = () => (loading ??= fetchViewers());

  onPress(el("last"), async () => (await load()).openPlays());
  for (const place of [0, 1, 2]) onPress(el(`pile-${place}`), async () => (await load()).openPile(place));
  wide.addEventListener("change", table.redraw);

  return {
    draw(shown) {
      // The game does without its side panels, and a tap says what went wrong.
      if (wide.matches && !loading) load().catch(() => null);
      viewers?.draw?.(shown);
    },
  };
}
