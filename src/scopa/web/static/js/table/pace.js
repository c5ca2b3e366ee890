/** The page's clock for showing plays. It follows the chosen speed, and a tap can run it out. */
import { settings } from "../settings.js";

const SPEEDS = { slow: 1.7, normal: 1, fast: 0.55 };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Ways to end each running wait or animation at once. @type {Set<() => void>} */
const running = new Set();
let hurried = false;

export const isHurried = () => hurried || document.hidden;

/** Ends everything that is running, and skips what follows until `relax`. */
export function hurry() {
  hurried = true;
  for (const finish of [...running]) finish();
}

export function relax() {
  hurried = false;
}

document.addEventListener("visibilitychange", () => {
  for (const finish of [...running]) finish();
});

/** @param {number} ms at normal speed @returns {Promise<void>} */
export function wait(ms) {
  if (isHurried()) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      running.delete(finish);
      resolve();
    };
    running.add(finish);
    setTimeout(finish, ms * SPEEDS[settings.speed]);
  });
}

/**
 * @param {Element} element
 * @param {Keyframe[]} keyframes of transform and opacity only
 * @param {number} ms at normal speed
 */
export async function animate(element, keyframes, ms, delay = 0) {
  if (isHurried() || stillness.matches) return;
  const animation = element.animate(keyframes, {
    duration: ms * SPEEDS[settings.speed],
    delay: delay * SPEEDS[settings.speed],
    easing: "cubic-bezier(.3,.1,.25,1)",
    fill: "backwards",
  });
  const finish = () => animation.finish();
  running.add(finish);
  await animation.finished.catch(() => {});
  running.delete(finish);
}
