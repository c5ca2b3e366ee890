"""Brings the catalogues up to date with the sentences in the source: `make words`."""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from scopa.words.translator import DEFAULT_LANGUAGE, LANGUAGES, LOCALES, forms

PACKAGE = LOCALES.parents[1]
SOURCES = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
OPTIONS: dict[str, dict[str, object]] = {
    "**.html": {"silent": "false"},
    "**.js": {"parse_template_string": True},
}
CATALOGUES = [LOCALES / f"{language}.po" for language in LANGUAGES if language != DEFAULT_LANGUAGE]
# Babel's own header would add dates, its version and a made-up translator.
HEADER = r"""# `make words` adds the sentences that are new in the source. See docs/translating.md.
msgid ""
msgstr ""
"Project-Id-Version: scopa\n"
"Language: {language}\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def sentences(package: Path = PACKAGE) -> Catalog:
    """Every sentence marked for translation, with the files that use it."""
    found = Catalog()
    extracted = extract_from_dir(package, SOURCES, OPTIONS, comment_tags=["Translators:"])
    for file, _line, message, comments, context in extracted:
        found.add(message, locations=[(file, 0)], auto_comments=comments, context=context)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def untranslated(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id and (message.fuzzy or "" in forms(message.string))]


def updated(path: Path, source: Catalog) -> bytes:
    """The catalogue with exactly the source's sentences, and the translations that it had for them."""
    catalogue = read(path) if path.exists() else Catalog()
    catalogue.update(source, no_fuzzy_matching=True)
    entries = BytesIO()
    write_po(
        entries,
        catalogue,
        width=110,
        omit_header=True,
        sort_by_file=True,
        include_lineno=False,
        ignore_obsolete=True,
    )
    return HEADER.format(language=path.stem).encode() + entries.getvalue().rstrip() + b"\n"


def main() -> None:
    source = sentences()
    for path in CATALOGUES:
        path.write_bytes(updated(path, source))
        print(f"{path.name}: {len(untranslated(read(path)))} to translate")


if __name__ == "__main__":
    main()
