"""Brings the catalogues up to date with the sentences in the source: `make words`."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from scopa.web.i18n import DEFAULT_LANGUAGE, LANGUAGES, LOCALES

PACKAGE = LOCALES.parents[1]
SOURCES = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
OPTIONS = {"**.html": {"silent": "false"}, "**.js": {"parse_template_string": True}}
CATALOGUES = [LOCALES / f"{language}.po" for language in LANGUAGES if language != DEFAULT_LANGUAGE]


def sentences() -> Catalog:
    """Every sentence marked for translation, with the files that use it."""
    found = Catalog()
    extracted = extract_from_dir(PACKAGE, SOURCES, OPTIONS, comment_tags=["Translators:"])
    for file, _line, message, comments, context in extracted:
        found.add(message, locations=[(file, 0)], auto_comments=comments, context=context)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def main() -> None:
    for path in CATALOGUES:
        catalogue = read(path)
        catalogue.update(sentences(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(
                file, catalogue, width=110, sort_by_file=True, include_lineno=False, ignore_obsolete=True
            )
        print(
            f"{path.name}: {sum(not all(m.string if m.pluralizable else [m.string]) for m in catalogue)} to translate"
        )


if __name__ == "__main__":
    main()
