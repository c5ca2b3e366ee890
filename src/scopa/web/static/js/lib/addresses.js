/** The addresses of the site's pages. A static site may lie under any path, and each of its pages is a folder. */

import { isStaticSite } from "./keeping.js";

/** @typedef {Record<string, string | number | null | undefined>} Query what is missing is left out */

/** The site's own path, which ends in a slash. This script is at static/FINGERPRINT/js/lib/ within it. */
export const root = new URL("../../../..", import.meta.url).pathname;

/** @param {string} path from the site's root, as "/review" @param {Query} [query] */
export function address(path, query = {}) {
  const page = root + path.slice(1) + (isStaticSite && path !== "/" ? "/" : "");
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  return given.length
    ? `${page}?${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}`
    : page;
}

/** @param {string} id */
export const isDeviceTable = (id) => id.startsWith("device-");

/** @param {string} id */
export const tableAddress = (id) =>
  isDeviceTable(id) ? address("/table", { table: id }) : address(`/t/${id}`);

/** @param {string} id @param {Query} [query] */
export const tableReviewAddress = (id, query) =>
  isDeviceTable(id) ? address("/review", { table: id, ...query }) : address(`/t/${id}/review`, query);

/** The table that this page shows, or from which its reader came. What can't be an id is ignored. */
export function tableInAddress() {
  const [first, inPath] = location.pathname.slice(root.length).split("/");
  if (first === "t") return inPath;
  return new URLSearchParams(location.search).get("table")?.match(/^(device-)?[0-9a-f]{32}$/)?.[0];
}

/** @param {HTMLAnchorElement} link @param {string} path */
export const leadsUnder = (link, path) => link.href.startsWith(location.origin + address(path));
