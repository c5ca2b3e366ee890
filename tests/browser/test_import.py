"""Export and Import: everything moves, settings only when asked, and no file can break it."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.test_progress import FORMAT_1, LATER_SETTINGS, expect_format_1_progress, with_format_1
from tests.support.history import EXPORT_2, export, offer, reset

STORED = json.loads(FORMAT_1)
EXPORT = {
    "kind": "scopa-progress",
    "format": 1,
    "settings": STORED["scopa.settings"]["data"],
    "results": STORED["scopa.results"]["data"],
}
WHOLE = json.loads(EXPORT_2)
DEEP = "[" * 20_000 + "]" * 20_000
ODD_VALUES = [
    *("null", "true", "0", "-1", "1e999", '""', '"\\ud800"', '"constructor"', "[]", '["easy"]', "{}", DEEP),
    *('{"toString": 1}', '{"__proto__": {"at": 1}}', json.dumps("e" + "\u0301" * 5000)),
]
READ = """async (files) => {
  const { readExport } = await import(document.querySelector("link[href$='games/read_export.js']").href);
  const read = (file) => readExport(new Blob([Uint8Array.from(file, (byte) => byte.charCodeAt())]));
  return JSON.stringify(await Promise.all(files.map((file) => read(file).catch(String))));
}"""


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value[:2]):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


def mutated(sample, rng):
    """An export with one odd value, key or run of bytes. It stays under 60 kB."""
    saved = json.loads(json.dumps(sample))
    holder, key = rng.choice(list(places(saved)))
    kind = rng.randrange(4)
    if kind < 2:
        holder[key] = "ODD"
    elif kind == 2 and isinstance(holder, dict):
        holder[rng.choice(["__proto__", "toString", "", "x" * 1000])] = holder.pop(key)
    content = json.dumps(saved).replace('"ODD"', rng.choice(ODD_VALUES)).encode()
    start = rng.randrange(len(content))
    return content[:start] + rng.randbytes(rng.randrange(3)) + content[start + 2 :] if kind == 3 else content


@pytest.mark.parametrize("sample", [EXPORT, WHOLE], ids=["format 1", "format 2"])
def test_any_file_is_read_as_valid_data_or_refused_in_our_own_words(visitor, sample):
    rng = Random(0)
    files = [mutated(sample, rng).decode("latin-1") for _ in range(600)]
    answers = json.loads(visitor().goto("/games").evaluate(READ, files))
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
        for each in answer["games"]:
            assert [type(name) for name in each["game"]["names"]] == [str] * each["game"]["rules"]["players"]


def test_settings_are_taken_only_when_asked_and_a_large_file_is_not_read(visitor, tmp_path):
    guest = visitor(settings=EXPORT["settings"] | {"name": "Ada", "deck": "italian", "napola": False})
    page = guest.goto("/games")
    offer(page, EXPORT)
    expect(page.locator("#import-differences")).to_have_text("Deck, Your name and Napola")
    page.click("text=Keep mine")
    assert (guest.stored("results"), guest.stored("settings")["name"]) == (EXPORT["results"], "Ada")
    offer(page, EXPORT)
    page.click("#import-check .primary")
    expect(page.locator("html")).to_have_attribute("data-deck", "french")
    assert guest.stored("settings") == LATER_SETTINGS | EXPORT["settings"]

    page.evaluate("delete window.FileReader")
    with (tmp_path / "large.json").open("wb") as large:
        large.truncate(100_000_001)
    page.set_input_files("#import-file", large.name)
    expect(page.locator(".toast")).to_contain_text("over 100 MB")


def test_format_1_moves_whole_in_any_encoding(visitor):
    guest = visitor()
    with_format_1(guest)
    page = guest.goto("/games")
    expect(page.locator("#game-count")).to_have_text("8 games")
    saved = export(page).decode("ascii")
    assert "token" not in saved.lower()
    released = json.dumps(EXPORT, ensure_ascii=False, indent=2)
    imported = "Imported 8 new games."
    for text, encoding, answer in [
        (saved, "utf-16-be", imported),
        (saved, "cp1252", imported),
        *((released, encoding, imported) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        (
            released,
            "cp1252",
            f"{imported} Your name was not taken from the file, which is not saved as UTF-8.",
        ),
    ]:
        reset(page)
        assert guest.stored("results") == {}
        offer(page, text.replace("\n", "\r\n").encode(encoding))
        expect(page.locator(".toast")).to_have_text(answer)
        assert (guest.stored("results"), guest.stored("settings")["name"]) == (EXPORT["results"], "Zoë")
    expect_format_1_progress(guest)


def test_everything_moves_and_a_damaged_file_changes_nothing(visitor):
    guest = visitor(settings=WHOLE["settings"])
    page = guest.goto("/games")
    saved = EXPORT_2.decode()
    for content, answer in [
        (saved[:2000], "not valid JSON"),
        ("[]", "not a file made by Export"),
        (saved.replace('"italian"', '"Italian"'), "The setting “deck” in that file is damaged"),
        (saved.replace("Zo\\u00eb", "Zo\\u0000"), "The setting “name” in that file is damaged"),
        (saved.replace('"format": 2', '"format": 3'), "newer version"),
        (saved.replace('"lost"', '"drawn"'), "Result 2 in that file is damaged"),
        (saved.replace('"wrong"', '"late"'), "The part “puzzles” of that file is damaged"),
        (
            saved.replace('"scores":[5,0]', '"scores":[5]'),
            "Game 3 in that file has a damaged field, “scores”",
        ),
        (saved.replace('"move":"7d"', '"move":"7x"'), "Mistake 2 in that file has a damaged field, “move”"),
    ]:
        offer(page, content.encode())
        expect(page.locator(".toast")).to_contain_text(answer)
    empty = json.loads(export(page))
    assert not any(empty[part] for part in ("games", "mistakes", "results", "daily"))

    for answer in ("Imported 3 new games.", "Imported 0 new games."):
        offer(page, EXPORT_2)
        expect(page.locator(".toast")).to_have_text(answer)
    # The daily deal is not rated, and the game of partners is too short to tell.
    expect(page.locator(".rated b")).to_have_text(["1392"])
    moved = json.loads(export(page))
    assert moved | {"settings": None} == WHOLE | {"settings": None}
    reset(page)
    assert json.loads(export(page)) == empty
