/** When a tap changes what lies under the finger, the second half of a double tap is dropped. */
import { byId } from "../dom.js";

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 30;

let [x, y] = [Number.NaN, Number.NaN];
let timer = 0;

export const mayBounce = () => timer !== 0;

/** @param {() => void} settled */
export function expectBounce(settled) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    settled();
  }, DOUBLE_TAP_MS);
}

byId("game").addEventListener(
  "click",
  (event) => {
    const byPointer = event.detail > 0;
    const samePlace = Math.hypot(event.clientX - x, event.clientY - y) < FINGER_PX;
    if (byPointer && samePlace && mayBounce()) event.stopPropagation();
    else [x, y] = [event.clientX, event.clientY];
  },
  { capture: true },
);
