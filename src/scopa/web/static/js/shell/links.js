/** A page is the same for everyone, so the links that depend on its address are finished here. */

import { leadsUnder, tableAddress, tableInAddress } from "../lib/addresses.js";

/** The guides pass on which table their reader came from, and offer the way back. @param {string} table */
function leadBackTo(table) {
  for (const link of document.querySelectorAll("a")) {
    const isToGuide = leadsUnder(link, "/guides") && !/^[#?]/.test(link.getAttribute("href") ?? "");
    if (isToGuide) link.href = `${link.pathname}?${new URLSearchParams({ table })}${link.hash}`;
    if (link.hasAttribute("data-to-table")) Object.assign(link, { href: tableAddress(table), hidden: false });
  }
}

/** Another language shows the same thing. @param {HTMLAnchorElement} link */
function keepPlace(link) {
  const here = new URL(location.href);
  here.searchParams.set("lang", link.hreflang);
  link.href = here.href;
}

export function finishLinks() {
  const table = tableInAddress();
  if (table) leadBackTo(table);
  for (const link of document.querySelectorAll("a")) {
    if (link.hreflang) link.addEventListener("click", () => keepPlace(link));
  }
}
