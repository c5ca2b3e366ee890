/** Written into a static site's 404.html, which knows neither where the site lies nor how deep it is shown. */

async function findOwnPage() {
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length; folders.pop()) {
    const page = `${location.origin}${folders.join("/")}/no-such-page/`;
    if ((await fetch(page, { method: "HEAD" })).ok) return location.replace(page);
  }
}

findOwnPage();
