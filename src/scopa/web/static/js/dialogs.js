/** Dialogs, passing notices, and what to do when an action fails. */
import { byId, h } from "./dom.js";

/** @param {string} id */
export function openDialog(id) {
  const dialog = byId(id, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  return dialog;
}

/** @param {string} id */
export const closeDialog = (id) => byId(id, HTMLDialogElement).close();

export const topDialog = () => [...document.querySelectorAll("dialog:modal")].at(-1);

/**
 * Opens a dialog whose agreeing button has `data-close="yes"`.
 * @param {string} id
 * @returns {Promise<boolean>}
 */
export function confirmed(id) {
  const dialog = openDialog(id);
  dialog.returnValue = "";
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** @param {string} text */
export function notify(text) {
  document.querySelector(".toast")?.remove();
  const toast = h("p", { class: "toast", role: "alert" }, text);
  // Whatever lies outside an open dialog is dimmed, and hidden from screen readers.
  (topDialog() ?? document.querySelector("main:not([hidden])") ?? document.body).append(toast);
  setTimeout(() => toast.remove(), 3000 + 50 * text.length);
}

/**
 * A listener that runs one at a time and tells the player why it failed.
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
    try {
      await action(...args);
    } catch (error) {
      notify(error instanceof Error ? error.message : String(error));
    } finally {
      running = false;
    }
  };
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  target
    .closest("[data-close]")
    ?.closest("dialog")
    ?.close(target.getAttribute("data-close") ?? "");
  const opened = target.closest("[data-open]")?.getAttribute("data-open");
  if (opened) openDialog(opened);
});

// A press that lands on the dialog element itself is on its backdrop.
document.addEventListener("pointerdown", ({ target }) => {
  if (target instanceof HTMLDialogElement && !target.hasAttribute("data-stays")) {
    target.addEventListener("click", (click) => click.target === target && target.close(), { once: true });
  }
});
