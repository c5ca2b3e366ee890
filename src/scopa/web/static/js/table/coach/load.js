/** "Teach me" before its first use: it asks whether the match may become practice, then fetches the coach. */

import { confirmed, notify, onPress } from "../../lib/dialogs.js";
import { styleSheet } from "../../lib/dom.js";
import { hasOtherPeople } from "../../lib/names.js";
import { changeSettings, settings } from "../../lib/settings.js";
import { _ } from "../../lib/words.js";
import { isSolo } from "../people/load.js";
import { offeredMoves } from "../state.js";

/** @import { Part, Table } from "../table.js" */

/** @param {View} view */
const isFirstTurn = (view) => view.deal === 1 && !view.plays.some(({ seat }) => seat === view.seat);

/** @param {Table} table @param {(move: string) => unknown} play @returns {Part} */
export function mountTeachMe(table, play) {
  const { el, state } = table;
  /** @type {Promise<NonNullable<Table["coach"]>> | undefined} */
  let loading;
  let offered = false;

  async function load() {
    const parts = Promise.all([import("./coach.js"), ...["unseen", "coach", "coach_layout"].map(styleSheet)]);
    const [{ mountCoach }] = await parts.catch(() => {
      throw new Error(_("The coach could not be loaded. Reload the page to try again."));
    });
    table.coach = mountCoach(table, play);
    table.redraw();
    return table.coach;
  }
  const coach = () => (loading ??= load());

  /** @param {boolean} unasked the question comes from the setting, not from a tap */
  function agreed(unasked) {
    el("practice-setting").hidden = !unasked;
    return confirmed(el("practice", HTMLDialogElement));
  }

  const complain = (/** @type {Error} */ error) => notify(error.message);

  onPress(el("teach"), async () => {
    if (state.shown?.busy) table.pace.hurried = true;
    if (!state.latest?.legal.length) return notify(_("Ask when it is your turn."));
    if (loading || state.latest.coached || (await agreed(false))) (await coach()).advise();
  });
  onPress(el("menu-counter"), coach);
  onPress(el("practice-off"), () => changeSettings({ coach: "asked" }));

  return {
    draw(shown) {
      const { view } = shown;
      const [seated, yours] = [
        view.seat !== null && view.phase !== "finished",
        offeredMoves(state).length > 0,
      ];
      el("teach").hidden = !seated || view.one_device || (hasOtherPeople(view) && !view.practice);
      el("teach").classList.toggle("idle", !yours);
      el("menu-counter").hidden = !seated || !view.coached || !!loading;
      table.coach?.draw(shown);
      if (loading || !seated || !isSolo(view)) return;
      if (view.coached) coach().catch(complain);
      else if (settings.coach !== "asked" && !view.known_deal && yours && isFirstTurn(view) && !offered) {
        offered = true;
        agreed(true).then(async (yes) => yes && coach().catch(complain));
      }
    },
    mark: () => table.coach?.mark(),
  };
}
