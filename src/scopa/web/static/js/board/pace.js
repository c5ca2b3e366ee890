/** The clock for showing plays. It follows the chosen speed, and a tap can run it out. */

import { settings } from "../lib/settings.js";

const SPEEDS = { slow: 1.7, normal: 1, fast: 0.55 };

export class Pace {
  /** Ways to end each running wait or animation at once. @type {Set<() => void>} */
  #running = new Set();
  #hurried = false;
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");

  constructor() {
    document.addEventListener("visibilitychange", () => this.#finish());
  }

  get hurried() {
    return this.#hurried || document.hidden;
  }

  /** Turning it on ends everything that is running, and skips what follows. */
  set hurried(on) {
    this.#hurried = on;
    if (on) this.#finish();
  }

  #finish() {
    for (const finish of [...this.#running]) finish();
  }

  /** @param {number} ms at normal speed */
  async wait(ms) {
    if (this.hurried) return;
    await new Promise((resolve) => {
      const finish = () => resolve(this.#running.delete(finish));
      this.#running.add(finish);
      setTimeout(finish, ms * SPEEDS[settings.speed]);
    });
  }

  /** @param {Element} element @param {Keyframe[]} keyframes of transform and opacity only @param {number} ms */
  async animate(element, keyframes, ms, delay = 0) {
    if (this.hurried || this.#stillness.matches) return;
    const animation = element.animate(keyframes, {
      duration: ms * SPEEDS[settings.speed],
      delay: delay * SPEEDS[settings.speed],
      easing: "cubic-bezier(.3,.1,.25,1)",
      fill: "backwards",
    });
    const finish = () => animation.finish();
    this.#running.add(finish);
    await animation.finished.catch(() => {});
    this.#running.delete(finish);
  }

  /** From `x`, `y` away to where it now is. @param {Element} card @param {number} x @param {number} y @param {number} ms */
  slide(card, x, y, ms) {
    this.animate(card, [{ transform: `translate(${x}px, ${y}px)` }, { transform: "none" }], ms);
  }
}
