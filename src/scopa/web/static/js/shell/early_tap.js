/**
 * On a slow line a page is drawn before its modules arrive. This plain script is there first,
 * and keeps the last button tapped until the screen has started.
 */
{
  /** @type {HTMLButtonElement | null} */
  let tapped = null;

  /** @param {Event} click */
  const keep = ({ target }) => {
    tapped = target instanceof Element ? target.closest("button") : null;
  };

  addEventListener("click", keep);
  addEventListener("scopa:started", () => {
    removeEventListener("click", keep);
    tapped?.click();
  });
}
