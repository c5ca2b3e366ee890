/**
 * Keeps one version of the game, and answers from it. pages/copy.py puts the list of its files before this.
 *
 * Each version has a cache of its own. Installing fails unless every file arrives with the right hash, and a
 * browser lets a new worker take over only once no page uses the old one.
 */
{
  /** A service worker's own types can't be loaded beside a page's. @type {any} */
  const worker = self;
  /** @type {{version: string, isStatic: boolean, languages: string[], files: [name: string, hash: string, size: number][]}} */
  const { version, isStatic, languages, files } = worker.copy;
  /** @type {string} */
  const root = worker.registration.scope;
  // Other sites may share this origin. shell/copy.js knows these names too.
  const OURS = `scopa ${root} `;
  const CACHE = OURS + version;
  const LANGUAGE = `${OURS}language`;
  const PAGES = "pages.json";
  const AT_ONCE = 4;

  const hashes = new Map(files.map(([name, hash]) => [name, hash]));
  const total = files.reduce((sum, [, , size]) => sum + size, 0);
  /** In bytes, by file. @type {Map<string, number>} */
  const arrived = new Map();

  /** A file is kept under its hash, so an upgrade fetches only what has changed. @param {string} hash */
  const keyOf = (hash) => `${root}sha256/${hash}`;

  /** @param {string} name @param {string} [cacheName] */
  const kept = (name, cacheName = CACHE) => caches.match(root + name, { cacheName });

  /** With the headers that it came with, such as its policy. @param {BodyInit} body @param {Response} like */
  function responseOf(body, like, type = like.headers.get("Content-Type") ?? "") {
    const headers = new Headers(like.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    headers.set("Content-Type", type);
    return new Response(body, { headers });
  }

  /** @param {string} name @param {RequestCache} cache */
  async function download(name, cache) {
    const response = await fetch(root + name, { cache });
    const reader = response.ok && response.body?.getReader();
    if (!reader) throw new Error(`${name} is missing.`);
    const pieces = [];
    let size = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      size += piece.value.length;
      arrived.set(name, size);
    }
    const content = await new Blob(pieces).arrayBuffer();
    const digest = [...new Uint8Array(await crypto.subtle.digest("SHA-256", content))];
    const hash = digest.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    if (hash !== hashes.get(name)) throw new Error(`${name} is not of this version.`);
    return responseOf(content, response);
  }

  /** @param {Cache} cache @param {typeof files} queue which others draw from too */
  async function fetchFiles(cache, queue) {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [name, hash, size] = next;
      // The browser may hold it already, or hold a damaged one.
      const fetched = () => download(name, "default").catch(() => download(name, "reload"));
      await cache.put(keyOf(hash), (await caches.match(keyOf(hash))) ?? (await fetched()));
      arrived.set(name, size);
    }
  }

  async function install() {
    const cache = await caches.open(CACHE);
    const queue = [...files];
    await Promise.all(Array.from({ length: AT_ONCE }, () => fetchFiles(cache, queue)));
    const packed = /** @type {Response} */ (await file(PAGES));
    for (const [name, text] of Object.entries(await packed.json())) {
      const type = name.endsWith(".html") ? "text/html; charset=utf-8" : "application/manifest+json";
      await cache.put(root + name, responseOf(text, packed, type));
    }
  }

  /** Caches are listed from the oldest, and a later one may be an upgrade on its way. */
  async function activate() {
    const names = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== LANGUAGE);
    await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  /** @param {string} name */
  const file = (name) => caches.match(keyOf(hashes.get(name) ?? ""), { cacheName: CACHE });

  /** The one asked for, else the one last shown. shell/language.js corrects a wrong guess. @param {URL} url */
  async function languageFor(url) {
    const asked = url.searchParams.get("lang") ?? "";
    const guess = languages.includes(asked) ? asked : await (await kept("language", LANGUAGE))?.text();
    return guess ?? languages[0];
  }

  /** @param {string} name @param {URL} url */
  async function page(name, url) {
    if (name.endsWith(".html")) return kept(name);
    const folder = name.replace(/([^/])$/, "$1/");
    const found =
      (await kept(`${folder}${await languageFor(url)}.html`)) ?? (await kept(`${folder}index.html`));
    // As a file host does, since the page's links are relative.
    return found && isStatic && folder !== name ? Response.redirect(root + folder + url.search) : found;
  }

  /** @param {Request} request @param {string} name */
  async function answer(request, name) {
    const url = new URL(request.url);
    const isPage = request.mode === "navigate" && !hashes.has(name);
    const found = await (isPage ? page(name, url) : hashes.has(name) ? file(name) : kept(name)).catch(
      () => null,
    );
    if (found) return found;
    if (!isPage || isStatic || !name.startsWith("t/")) return fetch(request);
    // A table on the server gets the server's own page. With no network, ours says so and keeps trying.
    const standIn = name.endsWith("/review") ? "review" : "table";
    return fetch(request).catch(async () => (await page(standIn, url)) ?? Response.error());
  }

  /** Only for a page that is alone, so that no other loses its files. @param {any} asker */
  async function takeOver(asker) {
    /** @type {{id: string, url: string}[]} */
    const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    if (pages.every(({ id, url }) => id === asker.id || !url.startsWith(root))) await worker.skipWaiting();
    else asker.postMessage({ refused: true });
  }

  /** @param {string} language */
  const noteLanguage = async (language) =>
    (await caches.open(LANGUAGE)).put(`${root}language`, new Response(language));

  worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());

  worker.onfetch = (/** @type {any} */ event) => {
    const { method, url } = event.request;
    const name = url.slice(root.length).replace(/[?#].*/, "");
    if (method === "GET" && url.startsWith(root) && !name.startsWith("api/")) {
      event.respondWith(answer(event.request, name));
    }
  };

  worker.onmessage = (/** @type {any} */ event) => {
    const { data, source } = event;
    if (data.language) event.waitUntil(noteLanguage(data.language));
    if (data.takeOver) event.waitUntil(takeOver(source));
    if (data.progress) source.postMessage({ done: [...arrived.values()].reduce((a, b) => a + b, 0) / total });
  };
}
