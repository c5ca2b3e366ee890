"""Prints the schemas of the OpenAPI description, from which `make types` writes the page's types."""

import json
import tempfile
from pathlib import Path

from scopa.web.app import create_app
from scopa.web.hosting.settings import Settings


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "scopa.db")
        database.touch()
        app = create_app(Settings.model_validate({"database": f"sqlite:///{database}"}))
    schemas = app.openapi()["components"]["schemas"]
    # The page names its routes in one folder, and needs only the shapes of what they carry.
    print(json.dumps({"openapi": "3.1.0", "components": {"schemas": schemas}}))


if __name__ == "__main__":
    main()
