/** The addresses of the site's pages. */

/** @param {string} path from the site's root, as "/review" @param {Record<string, string | number>} [query] */
export function address(path, query = {}) {
  const search = new URLSearchParams(Object.entries(query).map(([key, value]) => [key, `${value}`]));
  return `${search}` ? `${path}?${search}` : path;
}

/** @param {string} id */
export const tableAddress = (id) => address(`/t/${id}`);

/** @param {string} id @param {Record<string, string | number>} [query] */
export const tableReviewAddress = (id, query) => address(`/t/${id}/review`, query);
