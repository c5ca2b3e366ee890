/**
 * A page that was made beforehand can't know its reader's language, so this plain script turns to the right one
 * before anything is drawn. Like the server, it prefers `?lang=`, then an earlier choice, then the browser's.
 */
{
  const KEY = "scopa.language";
  const YEAR = 365 * 24 * 3600;
  const { lang: shown, dataset } = document.documentElement;
  const languages = dataset.languages?.split(" ") ?? [];
  const isStatic = dataset.engine === "device";
  const url = new URL(location.href);
  const asked = languages.find((each) => each === url.searchParams.get("lang"));

  let chosen = null;
  try {
    // A server's own pages go by its cookie.
    if (asked && isStatic) localStorage.setItem(KEY, asked);
    // biome-ignore lint/suspicious/noDocumentCookie: Safari 16 has no Cookie Store.
    else if (asked) document.cookie = `lang=${asked}; max-age=${YEAR}; path=/; samesite=lax`;
    chosen = isStatic ? localStorage.getItem(KEY) : document.cookie.match(/(?:^| )lang=(\w+)/)?.[1];
  } catch {
    // Without storage, a choice lasts for one page.
  }

  const named = url.pathname.match(/\/(\w+)\.html$/)?.[1];
  const wishes = [
    asked,
    named,
    chosen,
    ...navigator.languages.map((each) => each.split("-")[0].toLowerCase()),
  ];
  const wanted = wishes.find((wish) => wish && languages.includes(wish)) ?? languages[0];

  if (wanted !== shown) {
    const name = `${wanted === languages[0] ? "index" : wanted}.html`;
    if (isStatic) url.pathname = url.pathname.replace(/[^/]*$/, name);
    else url.searchParams.set("lang", wanted);
    // A host that answers every address with one page must not make this go round.
    if (url.href !== location.href) {
      document.documentElement.hidden = true;
      location.replace(url);
    }
  }
}
