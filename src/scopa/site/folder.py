"""Writing a site into a folder that may hold other things, or an earlier version."""

import json
from pathlib import Path

from scopa.site.kernel import BuildError

LIST = ".scopa-files.json"


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """In the order given. Only files that an earlier run listed are ever replaced or deleted.

    The version before this one keeps its files, since pages that are open or cached still ask for them.
    """
    folder = folder.resolve()
    versions = _read_list(folder)
    ours = {name for version in versions for name in version}
    for name in [LIST, *files, *ours]:
        if not (folder / name).resolve().is_relative_to(folder):
            raise BuildError(f"{folder / name} leads out of the folder. Nothing was changed.")
    for name in files:
        in_the_way = [each for each in (folder / name).parents if each.exists() and not each.is_dir()]
        in_the_way += [folder / name] if name not in ours and (folder / name).exists() else []
        if in_the_way:
            raise BuildError(
                f"{in_the_way[0]} is in the way, and Scopa did not write it. "
                "Move it, or choose another folder. Nothing was changed."
            )

    versions = [*(version for version in versions if version != sorted(files)), sorted(files)]
    # First, so that a run which breaks off can be repeated.
    _write(folder / LIST, json.dumps(versions).encode())
    for name, content in files.items():
        _write(folder / name, content)
    for name in ours.difference(*versions[-2:]):
        _delete(folder / name)
    _write(folder / LIST, json.dumps(versions[-2:]).encode())


def _read_list(folder: Path) -> list[list[str]]:
    """The files of each version in the folder, the oldest first."""
    if not (folder / LIST).exists():
        return []
    try:
        return [list(map(str, version)) for version in json.loads((folder / LIST).read_bytes())]
    except (ValueError, TypeError):
        raise BuildError(f"{folder / LIST} is damaged. Restore it, or choose an empty folder.") from None


def _write(path: Path, content: bytes) -> None:
    """A host that is serving the folder never sees half a file."""
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.scopa-draft")
    draft.write_bytes(content)
    draft.replace(path)


def _delete(path: Path) -> None:
    path.unlink(missing_ok=True)
    for parent in path.parents:
        if not parent.is_dir() or any(parent.iterdir()):
            return
        parent.rmdir()
