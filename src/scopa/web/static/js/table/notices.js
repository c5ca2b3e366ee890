/** Buttons for when play has paused: the way on after a deal, and a stand-in for someone who is gone. */
import { guarded } from "../dialogs.js";
import { button, byId, refill } from "../dom.js";
import { _ } from "../i18n.js";
import { seatName } from "../names.js";
import { act } from "./session.js";
import { onwardButton, openSheet } from "./sheet.js";
import { onStage } from "./stage.js";

/** For one absent player at a time. @param {import("../types.js").View} view */
function standInButtons(view) {
  const seat = view.seats.findIndex(
    ({ replaceable, level }, seat) => replaceable && !level && seat !== view.seat,
  );
  if (seat < 0 || view.seat === null || view.phase === "finished") return [];
  const standIn = guarded(() => act("/bots", { seat, level: "medium" }));
  const label = _("Let Hops play for {name}", { name: seatName(view, seat) });
  return [button(label, standIn, { "data-action": "stand-in", "data-seat": seat })];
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
