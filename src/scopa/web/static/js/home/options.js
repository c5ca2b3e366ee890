/** The options for the match that Play starts. They are settings, so each change is kept at once. */

import { byId } from "../lib/dom.js";
import { levelName } from "../lib/names.js";
import { rulesOf, rulesSummary } from "../lib/rules.js";
import { bindSettings, changeSettings, STANDARD_RULES, settings, watchSettings } from "../lib/settings.js";
import { termsForm } from "../lib/terms.js";

export function mountOptions() {
  const form = byId("options", HTMLFormElement);
  const terms = termsForm(form, ({ rules }) => changeSettings({ ...STANDARD_RULES, ...rules }));
  bindSettings(form);
  watchSettings(() => {
    const rules = rulesOf(settings);
    terms.show({ rules, clock: null });
    byId("play-summary").textContent = `${levelName(settings.level)} · ${rulesSummary(rules)}`;
  });
}
