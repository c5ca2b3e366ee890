/** Whether the coach stays on, and how. */

import { h, refill } from "../../lib/dom.js";
import { changeSettings, settings } from "../../lib/settings.js";
import { _ } from "../../lib/words.js";
import { isSolo } from "../people/load.js";
import { dialog } from "./dock.js";

/** @import { Settings } from "../../lib/settings.js" */
/** @import { Table } from "../table.js" */

/** Each way's name, and what it means. @returns {Record<Settings["coach"], [string, string]>} */
const modes = () => ({
  asked: [_("Only when I ask"), _("Hops speaks when you tap Teach me.")],
  first: [_("Speak first"), _("Hops gives his advice at each of your turns.")],
  guard: [_("Stop my blunders"), _("You move first. Hops stops a blunder and lets you try again.")],
});

/** @param {Table} table */
export function mountMode({ root, el, state }) {
  // Among other people the coach stays on only for someone who says so at that table.
  let chosenHere = false;
  const now = () => (chosenHere || (state.latest && isSolo(state.latest)) ? settings.coach : "asked");

  const choices = Object.entries(modes()).map(([value, [name, meaning]]) => {
    const onchange = () => {
      chosenHere = true;
      changeSettings({ coach: /** @type {Settings["coach"]} */ (value) });
    };
    const input = h("input", { type: "radio", name: "coach", value, onchange });
    return h("label.entry", input, h("span", h("strong", name), h("small", meaning)));
  });
  const note = _(
    "A coached match is practice, and is not counted. Hops remembers your choice, and asks before coaching a new match.",
  );
  const group = h("div.modes", { role: "radiogroup", "aria-labelledby": "coaching-title" }, ...choices);
  root.append(dialog("coaching", _("Keep the coach on?"), group, h("p.muted", note)));

  return {
    now,
    draw() {
      const isOn = now() !== "asked";
      for (const input of group.querySelectorAll("input")) input.checked = input.value === now();
      el("coach-mode").classList.toggle("on", isOn);
      refill(el("coach-mode").lastElementChild ?? group, isOn ? _("Coach on") : _("Keep on"));
    },
  };
}
