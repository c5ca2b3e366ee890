/** The dialog that hands over a daily result, or a deal for a friend to play. */

import { notify, openDialog } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { changeSettings } from "../lib/settings.js";
import { _ } from "../lib/words.js";
import { linkTo } from "./link.js";
import { linesToShare } from "./wording.js";

/** @import { SentDeal } from "./link.js" */

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

const canShare = "share" in navigator;

/**
 * @param {string} title @param {string} note @param {(name: string) => string} textFor
 * @param {string} [name] if given, the player can change it
 */
function offer(title, note, textFor, name) {
  const [text, nameField] = [byId("share-text", HTMLTextAreaElement), byId("share-name", HTMLInputElement)];
  const write = () => {
    text.value = textFor(nameField.value);
  };
  byId("share-title").textContent = title;
  byId("share-note").textContent = note;
  byId("share-from").hidden = name === undefined;
  byId("share-local").hidden = !THIS_MACHINE.test(location.hostname);
  byId("share-send").hidden = !canShare;
  byId("share-copy").classList.toggle("primary", !canShare);
  nameField.value = name ?? "";
  nameField.oninput = write;
  nameField.onchange = () => changeSettings({ name: nameField.value.trim() });
  write();

  byId("share-copy").onclick = () => {
    text.select();
    // The clipboard API is missing on plain HTTP.
    notify(document.execCommand("copy") ? _("Copied.") : _("The text is selected: copy it from here."));
    byId("share-copy").focus();
  };
  byId("share-send").onclick = () =>
    navigator
      .share({ text: text.value })
      .catch(({ name }) => name === "AbortError" || notify(_("Sharing failed. Copy the text instead.")));

  openDialog(byId("share"));
  byId(canShare ? "share-send" : "share-copy").focus();
}

/** @param {string} date of a first try that is over */
export const shareDay = (date) =>
  offer(_("Share your result"), _("It gives away neither the cards nor par."), () => linesToShare(date));

/** @param {SentDeal} deal */
export function shareDeal(deal) {
  const [own, ...earlier] = deal.outcomes;
  const [title, note, message] = earlier.length
    ? [_("Send yours back"), _("The link shows both results."), _("I played your deal. See how we compare:")]
    : [
        _("Send to a friend"),
        _("They play your cards against Hops, and then see how you did."),
        _("Play my cards in this deal of Scopa, and see who does better:"),
      ];
  const textFor = (/** @type {string} */ name) =>
    `${message}\n${linkTo({ ...deal, outcomes: [{ ...own, name }, ...earlier] })}`;
  return offer(title, note, textFor, own.name === _("Player") ? "" : own.name);
}
