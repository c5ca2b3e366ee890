/** A guide's page. The text and its pictures come from the server. */
import { changeSettings } from "../settings.js";
import { reportContext } from "../shell.js";
import { remembers } from "../storage.js";
import { startCalculator } from "./calculator.js";

/**
 * Where storage fails, a seat's token lives only in the table's entry in this tab's history.
 * So the guides share one entry, and the way back is one step.
 * @param {HTMLAnchorElement} wayBack
 */
function stayOneStepFromTheTable(wayBack) {
  document.addEventListener("click", (click) => {
    const link = click.target instanceof Element ? click.target.closest("a") : null;
    if (link !== wayBack && !link?.pathname.startsWith("/guides")) return;
    click.preventDefault();
    if (link === wayBack) history.back();
    else location.replace(link.href);
  });
}

const wayBack = document.getElementById("back-to-game");
if (wayBack instanceof HTMLAnchorElement) {
  reportContext.table = wayBack.pathname.replace("/t/", "");
  // Only a write shows whether storage works.
  changeSettings({});
  if (!remembers && history.length > 1) stayOneStepFromTheTable(wayBack);
}

const calculator = document.getElementById("calculator");
if (calculator) startCalculator(calculator);
