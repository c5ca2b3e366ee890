/** The primiera calculator, for two sides or three. */

import { primieraPicker } from "../counting/primiera_picker.js";
import { usualNames } from "../counting/sides.js";
import { byId } from "../lib/dom.js";

export function startCalculator() {
  const start = primieraPicker();
  for (const choice of byId("side-count").querySelectorAll("input")) {
    choice.addEventListener("change", () => start(usualNames(Number(choice.value))));
    choice.checked = choice.value === "2";
  }
  start(usualNames(2));
}
