"""Which language a request is answered in."""

from starlette.requests import HTTPConnection

from scopa.words.translator import DEFAULT_LANGUAGE, LANGUAGES, Translator, translator

LANGUAGE_COOKIE = "lang"
LONGEST_HEADER = 200


def translator_for(request: HTTPConnection) -> Translator:
    """The language asked for by `?lang=`, else the one chosen earlier, else the browser's."""
    wishes = [request.query_params.get("lang"), request.cookies.get(LANGUAGE_COOKIE)]
    wishes += _browser_languages(request.headers.get("accept-language", ""))
    return translator(next((wish for wish in wishes if wish in LANGUAGES), DEFAULT_LANGUAGE))


def _browser_languages(header: str) -> list[str]:
    def weight(entry: str) -> float:
        try:
            return float(entry.partition("q=")[2] or 1)
        except ValueError:
            return 0

    entries = header[:LONGEST_HEADER].split(",")
    wanted = sorted((entry for entry in entries if weight(entry) > 0), key=weight, reverse=True)
    return [entry.partition(";")[0].partition("-")[0].strip().lower() for entry in wanted]
