/** Keeps the screen on during a match, and says whether that worked. */

import { refill } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/** @param {HTMLElement} note @returns {(isWanted: boolean) => void} */
export function screenKeeper(note) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let isWanted = false;
  let isAsking = false;

  const isHeld = () => lock?.released === false;

  function tell() {
    note.hidden = !isWanted;
    refill(
      note,
      isHeld()
        ? _("The screen stays on while this page shows.")
        : _(
            "This browser isn’t keeping the screen on. If it goes dark, lengthen the device’s screen timeout.",
          ),
    );
  }

  async function update() {
    if (isAsking) return;
    if (isWanted && !isHeld()) {
      isAsking = true;
      // Plain HTTP has no lock, and a hidden tab or a low battery is refused one.
      lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      lock?.addEventListener("release", tell);
      isAsking = false;
    }
    if (!isWanted) await lock?.release();
    tell();
  }

  document.addEventListener("visibilitychange", update);
  // Safari grants the first lock only after a tap.
  addEventListener("click", update);
  return (wanted) => {
    isWanted = wanted;
    update();
  };
}
