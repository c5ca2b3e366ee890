"""`scopa reports`."""

import sys
import textwrap
from datetime import UTC, datetime

import typer

from scopa.cli.serve import DatabaseOption, explaining_failure


def reports(database: DatabaseOption = None) -> None:
    """List the players' problem reports, oldest first."""
    from scopa.tables.storage.engines import describe, read_url
    from scopa.tables.storage.reports import read_reports
    from scopa.web.hosting.settings import load_settings

    with explaining_failure():
        settings = load_settings(database=database)
        url = read_url(settings.database)
        found = read_reports(url, must_exist="database" in settings.model_fields_set)
    for report in found:
        heading = [f"{datetime.fromtimestamp(report.at, UTC):%Y-%m-%d %H:%M} UTC"]
        place = {
            "page": report.page,
            "table": report.table_id,
            "version": report.version,
            "deal": report.deal,
            "play": report.play,
        }
        heading += [f"{name} {_harmless(str(at))}" for name, at in place.items() if at not in (None, "")]
        # Indented, so that no text can pass for another report's heading.
        text = "\n".join(map(_harmless, report.text.splitlines()))
        typer.echo(f"{', '.join(heading)}\n{textwrap.indent(text, '    ')}\n")
    if not found:
        typer.echo(f"No reports in {describe(url)}.")


def _harmless(line: str) -> str:
    """With escapes for whatever a terminal would obey, or can't show."""
    shown = "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in line)
    return shown.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding)
