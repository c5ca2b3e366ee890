/** A page is the same for everyone, so the links that depend on its address are finished here. */

import { leadsUnder, tableAddress, tableInAddress } from "../lib/addresses.js";

/** The guides pass on which table their reader came from, and offer the way back. @param {string} table */
function leadBackTo(table) {
  for (const link of document.querySelectorAll("a")) {
    const isOtherPage = !link.getAttribute("href")?.startsWith("#") && !link.hreflang;
    if (isOtherPage && leadsUnder(link, "/guides")) link.search = `${new URLSearchParams({ table })}`;
    if (link.hasAttribute("data-to-table")) Object.assign(link, { href: tableAddress(table), hidden: false });
  }
}

/** The address may have changed since the page came. @param {HTMLAnchorElement} link */
function keepPlace(link) {
  const here = new URL(location.href);
  here.searchParams.set("lang", link.hreflang);
  link.href = here.href;
}

export function finishLinks() {
  const table = tableInAddress();
  if (table) leadBackTo(table);
  for (const link of document.querySelectorAll("a")) {
    if (!link.hreflang) continue;
    keepPlace(link);
    link.addEventListener("click", () => keepPlace(link));
  }
}
