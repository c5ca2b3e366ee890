/**
 * The second half of a double tap is dropped when what was tapped has gone from under the finger,
 * is a toggle, or asks for it. Any other button, such as the review's arrows, can be tapped quickly.
 */

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 30;

/** @typedef {{x: number, y: number, control: Element, once: boolean, settled?: () => void}} Tap */

/** The latest tap, while another could still pair with it. @type {Tap | null} */
let recent = null;

/** Makes the tap being handled count once. @param {() => void} [settled] called when taps count again */
export function dropSecondTap(settled) {
  if (recent) Object.assign(recent, { once: true, settled });
}

export const dropsSecondTap = () => !!recent?.settled;

/** @param {Tap} first @param {Element} target of the second */
const isUnmeant = ({ x, y, control, once }, target) =>
  (once && control.contains(target)) || !control.contains(document.elementFromPoint(x, y));

export function watchDoubleTaps() {
  /** The tap that the present press repeats. @type {Tap | null} */
  let first = null;

  /** @param {PointerEvent} press */
  function pair({ clientX, clientY }) {
    first = recent && Math.hypot(clientX - recent.x, clientY - recent.y) < FINGER_PX ? recent : null;
  }

  /** @param {MouseEvent} click */
  function filter(click) {
    const { target, detail: byPointer, clientX: x, clientY: y } = click;
    if (!byPointer || !(target instanceof Element)) return;
    if (first && isUnmeant(first, target)) {
      click.preventDefault();
      return click.stopImmediatePropagation();
    }
    const control = target.closest("a, button, label, summary") ?? target;
    /** @type {Tap} */
    const tap = { x, y, control, once: control.hasAttribute("aria-pressed") };
    [first, recent] = [null, tap];
    setTimeout(() => {
      if (recent === tap) recent = null;
      tap.settled?.();
    }, DOUBLE_TAP_MS);
  }

  addEventListener("pointerdown", pair, { capture: true });
  addEventListener("click", filter, { capture: true });
}
