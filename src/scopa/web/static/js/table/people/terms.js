/** The dialog in which the host changes a table's terms, and anyone those of a rematch. */

import { guarded, openDialog } from "../../lib/dialogs.js";
import { termsForm } from "../../lib/terms.js";

/** @import { Table } from "../table.js" */

/** @typedef {(terms: Terms, label: string, send: (terms: Terms) => Promise<unknown>) => void} EditTerms */

/** It stays open if the terms are refused. @param {Table} table @returns {EditTerms} */
export function mountTermsDialog({ el }) {
  const [dialog, form] = [el("terms", HTMLDialogElement), termsForm(el("terms-form"))];
  return (terms, label, send) => {
    form.show(terms);
    el("terms-send").textContent = label;
    el("terms-form").onsubmit = guarded(() => send(form.read()).then(() => dialog.close()));
    openDialog(dialog);
  };
}
