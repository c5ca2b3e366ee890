/** Buttons for when play has paused: the way on after a deal, and a stand-in for someone who is gone. */
import { guarded } from "../dialogs.js";
import { button, byId, refill } from "../dom.js";
import { _ } from "../i18n.js";
import { seatName } from "../names.js";
import { act } from "./session.js";
import { onwardButton, openSheet } from "./sheet.js";
import { onStage } from "./stage.js";

/** @param {import("../types.js").View} view */
function standInButtons(view) {
  if (view.seat === null || view.phase === "finished") return [];
  return view.seats.flatMap(({ replaceable, level }, seat) => {
    if (!replaceable || level || seat === view.seat) return [];
    const standIn = guarded(() => act("/bots", { seat, level: "medium" }));
    return button(_("Let Hops play for {name}", { name: seatName(view, seat) }), standIn, {
      "data-action": "stand-in",
    });
  });
}

onStage(({ view, frame, busy }) => {
  const over = !busy && (frame.cleared || view.phase === "finished");
  const buttons = [
    ...(over ? [button(_("Result"), openSheet), onwardButton(view)] : []),
    ...standInButtons(view),
  ];
  byId("notices").hidden = !buttons.length;
  refill(byId("notices"), ...buttons);
});
