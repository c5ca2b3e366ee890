/** The player's level, drawn with the way to the next one. */
import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { progress } from "./results.js";

export function levelMeter() {
  const { level, stars, needed } = progress();
  const way = _("{stars} of {needed} stars to level {next}", { stars, needed, next: level + 1 });
  return h(
    "div",
    { class: "level" },
    h("strong", {}, _("Level {level}", { level })),
    h("span", { class: "muted" }, way),
    h("progress", { value: stars, max: needed, "aria-label": way }),
  );
}
