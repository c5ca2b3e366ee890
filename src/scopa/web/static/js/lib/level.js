/** The player's level, drawn with the way to the next one. */

import { h } from "./dom.js";
import { progress } from "./results.js";
import { _ } from "./words.js";

export function levelMeter() {
  const { level, stars, needed } = progress();
  const way = _("{stars} of {needed} stars to level {next}", { stars, needed, next: level + 1 });
  return h(
    "div.level",
    h("strong", _("Level {level}", { level })),
    h("span.muted", way),
    h("progress", { value: stars, max: needed, "aria-label": way }),
  );
}
