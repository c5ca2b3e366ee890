/** The lobby's link, code and QR picture, each asked for until it arrives. */

import { _ } from "../../lib/words.js";
import { offerCopy, pageLink } from "../sharing.js";

/** @import { Table } from "../table.js" */

const AGAIN_AFTER = 3000;

/** @param {Table} table @returns {(view: View) => void} what draws it */
export function mountInvitation({ el, transport }) {
  const linkField = offerCopy(el, "invitation-link");
  const qr = el("invitation-qr", HTMLImageElement);

  /** @param {string} url */
  function showLink(url) {
    linkField.value = url;
    el("invitation-home").textContent = _("Or say this code, to type at {address}", {
      address: new URL(url).host,
    });
  }

  async function ask() {
    const invitation = await transport.invitation().catch(() => null);
    if (!invitation) return askSoon();
    showLink(invitation.url);
    qr.src = invitation.picture;
    el("unreachable").hidden = invitation.reachable;
  }

  const askSoon = () => setTimeout(() => el("lobby").hidden || ask(), AGAIN_AFTER);

  qr.addEventListener("error", askSoon);
  el("invitation-share").hidden = !navigator.share;
  el("invitation-share").addEventListener("click", () =>
    navigator.share({ title: "Scopa", url: linkField.value }).catch(() => {}),
  );

  return (view) => {
    el("invitation-code").textContent = view.code;
    if (linkField.value) return;
    showLink(pageLink());
    ask();
  };
}
