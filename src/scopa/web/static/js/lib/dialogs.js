/** Dialogs, passing notices, and what to do when an action fails. */

import { byId, h } from "./dom.js";
import { dropSecondTap } from "./double_tap.js";

/** @param {HTMLElement} dialog */
export const openDialog = (dialog) =>
  dialog instanceof HTMLDialogElement && !dialog.open && dialog.showModal();

export const topDialog = () => [...document.querySelectorAll("dialog:modal")].at(-1);

/**
 * Opens a dialog whose agreeing button has `data-close="yes"`.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<boolean>}
 */
export function confirmed(dialog) {
  openDialog(dialog);
  dialog.returnValue = "";
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} text @param {Promise<unknown>} [until] by default, until it can have been read */
export function notify(text, until = new Promise((read) => setTimeout(read, 3000 + 50 * text.length))) {
  document.querySelector(".toast")?.remove();
  const toast = h("p.toast", { role: "alert" }, text);
  // Whatever lies outside an open dialog is dimmed, and hidden from screen readers.
  (topDialog() ?? document.querySelector("main:not([hidden])") ?? document.body).append(toast);
  until.then(() => toast.remove());
}

/**
 * A listener that runs one at a time, once for a double tap, and tells the player why it failed.
 * @template {unknown[]} Arguments
 * @param {(...args: Arguments) => unknown} action
 * @returns {(...args: Arguments) => Promise<void>}
 */
export function guarded(action) {
  let running = false;
  return async (...args) => {
    if (args[0] instanceof SubmitEvent) args[0].preventDefault();
    if (running) return;
    running = true;
    dropSecondTap();
    try {
      await action(...args);
    } catch (error) {
      notify(messageOf(error));
    } finally {
      running = false;
    }
  };
}

/** @param {HTMLElement} element @param {() => unknown} action */
export const onPress = (element, action) => element.addEventListener("click", guarded(action));

/** @param {HTMLElement} opener @param {HTMLInputElement} picker @param {(file: File) => unknown} open */
export function onFile(opener, picker, open) {
  onPress(opener, () => picker.click());
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    // So that the same file, once mended, can be picked again.
    picker.value = "";
    if (file) open(file);
  });
}

/** Whether a key is meant for the page itself. @param {KeyboardEvent} key */
export const isForPage = (key) => !(key.altKey || key.ctrlKey || key.metaKey || topDialog());

/** Makes `data-open` and `data-close` work. */
export function watchDialogs() {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    target
      .closest("[data-close]")
      ?.closest("dialog")
      ?.close(target.getAttribute("data-close") ?? "");
    const opened = target.closest("[data-open]")?.getAttribute("data-open");
    if (opened) openDialog(byId(opened));
  });

  // A press that lands on the dialog element itself is on its backdrop.
  document.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof HTMLDialogElement && !target.hasAttribute("data-stays")) {
      target.addEventListener("click", (click) => click.target === target && target.close(), { once: true });
    }
  });
}
