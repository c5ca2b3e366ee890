"""Whether the table fits: nothing overlaps, is cropped or scrolls, and targets are 44 px."""

import os
from pathlib import Path

from tests.support.browser import SIZES

FAULTS = """() => {
  const shown = (selector) => [...document.querySelectorAll(`#game :is(${selector})`)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }) && element.offsetWidth);
  const name = (element) => element.id || element.dataset.card || element.dataset.move || element.className;
  const faults = [];
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
  const parts = shown(`a:not(p > a), button, .seat, .holder, #score, #prompt, #own-deal, #lettering,
    #total, .side-panel, #hint, #unseen, #standings, #coach-note, .what-if`);
  parts.forEach((part, index) => {
    const box = part.getBoundingClientRect();
    if (box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5)
      faults.push(`${name(part)} is cropped`);
    if (part.matches("a, button") && Math.min(box.width, box.height) < 43.95)
      faults.push(`${name(part)} is only ${box.width.toFixed(1)} by ${box.height.toFixed(1)}`);
    if (!part.matches(".seat") && part.scrollWidth > part.clientWidth + 1)
      faults.push(`${name(part)} overflows`);
    for (const other of parts.slice(index + 1).filter((other) => !part.contains(other))) {
      const its = other.getBoundingClientRect();
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (across > 0.5 && down > 0.5) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  });
  return faults;
}"""


def check_every_size(guest, label, sizes=SIZES):
    """Set SCOPA_TEST_SCREENSHOTS to a folder to look at them too."""
    faults = []
    for size in sizes:
        guest.resize(size)
        faults += [f"{size}: {fault}" for fault in guest.page.evaluate(FAULTS)]
        if folder := os.environ.get("SCOPA_TEST_SCREENSHOTS"):
            guest.page.screenshot(path=Path(folder) / f"{label}-{size[0]}x{size[1]}.png")
    assert not faults, "\n".join(faults)
