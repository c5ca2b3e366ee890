/** Telling someone who is looking elsewhere that their table needs them. */

import { tableAddress } from "./addresses.js";
import { asset, h, refill } from "./dom.js";
import { hasStandIn } from "./names.js";
import { allowSound, sound } from "./sound.js";
import { _ } from "./words.js";

/** What the table wants of the viewer, or "". @param {View} view */
export function callFor(view) {
  if (view.seat === null || view.phase === "waiting") return "";
  const accepts = view.seats[view.seat].accepts_rematch;
  if (view.rematch) return accepts ? _("The rematch is ready") : "";
  if (view.phase === "finished") return view.offer && accepts === null ? _("A rematch is on offer") : "";
  if (hasStandIn(view, view.seat)) return _("Hops is playing for you");
  if (!view.awaited.seats.includes(view.seat)) return "";
  if (view.phase === "playing") return _("Your turn");
  return view.seats.some(({ ready, level }) => ready && !level) ? _("The table is waiting for you") : "";
}

const [icon, title] = [document.querySelector("link[rel=icon]"), document.title];

/** In the tab's title and icon. @param {string} call "" puts them back */
export function markTab(call, usual = title) {
  document.title = call ? `${call} · Scopa` : usual;
  const href = asset(call ? "art/icon-calling.svg" : "art/icon.svg");
  if (icon?.getAttribute("href") !== href) icon?.setAttribute("href", href);
}

/** A bar with the way back, for a page other than the table's. @param {string} id */
export function callingBar(id) {
  const bar = h("aside.calling", { "aria-live": "assertive" });
  let call = "";
  allowSound();
  document.head.append(h("link", { rel: "stylesheet", href: asset("css/calling.css") }));
  document.body.append(bar);
  /** @param {View | null} view null once the seat is lost */
  return (view) => {
    const before = call;
    call = view ? callFor(view) : _("Your seat is no longer on this device");
    refill(
      bar,
      call && h("strong", call),
      call && h("a.button.primary", { href: tableAddress(id) }, _("Back to the table")),
    );
    markTab(call);
    if (call && call !== before) sound("turn");
  };
}
