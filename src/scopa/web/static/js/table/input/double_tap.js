/** When a tap changes what lies under the finger, the second half of a double tap is dropped. */

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 30;

/** @param {HTMLElement} area @param {() => void} settled */
export function doubleTapGuard(area, settled) {
  let [x, y, timer] = [Number.NaN, Number.NaN, 0];
  /** @param {MouseEvent} click */
  function filter(click) {
    const byPointer = click.detail > 0;
    if (timer && byPointer && Math.hypot(click.clientX - x, click.clientY - y) < FINGER_PX)
      click.stopPropagation();
    else [x, y] = [click.clientX, click.clientY];
  }
  area.addEventListener("click", filter, { capture: true });
  return {
    isArmed: () => timer !== 0,
    arm() {
      clearTimeout(timer);
      timer = setTimeout(() => {
        timer = 0;
        settled();
      }, DOUBLE_TAP_MS);
    },
  };
}
