"""Import: it asks before it takes settings, and no file can break it."""

import json
from random import Random

from playwright.sync_api import expect

from tests.browser.test_progress import FORMAT_1

STORED = json.loads(FORMAT_1)
EXPORT = {
    "kind": "scopa-progress",
    "format": 1,
    "settings": STORED["scopa.settings"]["data"],
    "results": STORED["scopa.results"]["data"],
}
DEEP = "[" * 20_000 + "]" * 20_000
ODD_VALUES = [
    *("null", "true", "0", "-1", "1e999", '""', '"\\ud800"', '"constructor"', "[]", '["easy"]', "{}", DEEP),
    *('{"toString": 1}', '{"__proto__": {"at": 1}}', json.dumps("e" + "\u0301" * 5000)),
]
READ = """async (files) => {
  const { readExport } = await import(document.querySelector("link[href$='home/backup.js']").href);
  const read = (file) => readExport(new Blob([Uint8Array.from(file, (byte) => byte.charCodeAt())]));
  return Promise.all(files.map((file) => read(file).catch(String)));
}"""


def places(value):
    for key, inner in value.items():
        yield value, key
        if isinstance(inner, dict):
            yield from places(inner)


def mutated(rng):
    """An export with one odd value, key or run of bytes. It stays under 50 kB."""
    export = json.loads(json.dumps(EXPORT))
    holder, key = rng.choice(list(places(export)))
    kind = rng.randrange(4)
    if kind < 2:
        holder[key] = "ODD"
    elif kind == 2:
        holder[rng.choice(["__proto__", "toString", "", "x" * 1000])] = holder.pop(key)
    content = json.dumps(export).replace('"ODD"', rng.choice(ODD_VALUES)).encode()
    start = rng.randrange(len(content))
    return content[:start] + rng.randbytes(rng.randrange(3)) + content[start + 2 :] if kind == 3 else content


def test_any_file_is_read_as_valid_data_or_refused_in_our_own_words(visitor):
    rng = Random(0)
    answers = visitor().goto("/").evaluate(READ, [mutated(rng).decode("latin-1") for _ in range(600)])
    refusals = {answer for answer in answers if isinstance(answer, str)}
    assert [each for each in refusals if not each.endswith("Nothing was changed.")] == []
    accepted = [answer for answer in answers if not isinstance(answer, str)]
    assert min(len(refusals), len(accepted)) > 20
    for answer in accepted:
        for key, usual in EXPORT["settings"].items():
            assert type(answer["settings"][key]) is type(usual)
        for table, result in answer["results"].items():
            assert len(table) <= 64
            assert result["against"] in ("easy", "medium", "hard", "people")


def test_settings_are_taken_only_when_asked_and_a_large_file_is_not_read(visitor):
    guest = visitor(settings=EXPORT["settings"] | {"name": "Ada", "deck": "italian", "napola": False})
    page = guest.goto("/")

    def offer(content):
        page.set_input_files("#import-file", {"name": "a.json", "mimeType": "text/plain", "buffer": content})

    offer(json.dumps(EXPORT).encode())
    expect(page.locator("#import-differences")).to_have_text("Deck, Your name and Napola")
    page.click("text=Keep mine")
    assert (guest.stored("results"), guest.stored("settings")["name"]) == (EXPORT["results"], "Ada")
    offer(json.dumps(EXPORT).encode())
    page.click("#import-check .primary")
    expect(page.locator("html")).to_have_attribute("data-deck", "french")
    assert guest.stored("settings") == EXPORT["settings"] | {"coach": "asked"}

    page.evaluate("delete window.FileReader")
    offer(b" " * 5_000_001)
    expect(page.locator(".toast")).to_contain_text("over 5 MB")
