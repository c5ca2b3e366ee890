/** The sheet's cards are as large as lets it fit, whatever rows the rules add. */

/** Shares of the usual size, down to where a card can still be told. */
const SIZES = [1, 0.92, 0.84, 0.76, 0.68, 0.6];

/** @param {HTMLElement} body */
export function fitCards(body) {
  const { scrollTop } = body;
  for (const size of SIZES) {
    body.style.setProperty("--fit", `${size}`);
    if (body.scrollHeight <= body.clientHeight) break;
  }
  body.scrollTop = scrollTop;
}
