"""The server's log: warnings and errors only, and nothing that could name a hidden card or a token."""

import asyncio
import logging
import traceback
from typing import Any


class DiscreetFormatter(logging.Formatter):
    """Shows where an exception arose and its type, but not its message, which may quote a hand."""

    def formatException(self, info: Any) -> str:  # noqa: N802 - logging's name
        kind, _, trace = info
        return f"Traceback (most recent call last):\n{''.join(traceback.format_tb(trace))}{kind.__name__}"


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Neither a stranger's malformed request nor one cut short by a shutdown is worth a traceback."""
    if record.exc_info and record.exc_info[0] is asyncio.CancelledError:
        return False
    return not str(record.msg).startswith(("Invalid HTTP request", "Invalid UTF-8", "Unsupported upgrade"))


LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": DiscreetFormatter, "fmt": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "discreet", "filters": [_is_our_fault]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
}
