"""Ids, tokens, salts and spoken codes, all from the system's secure source."""

import hashlib
import re
import secrets

# No vowels, so that no code is a word, and nothing that looks like something else.
CODE_ALPHABET = "BCDFGHJKMNPQRTVWXZ346789"
CODE_LENGTH = 6
LONGEST_TYPED_CODE = 100

_TABLE_ID = re.compile("[0-9a-f]{32}")
_CODE = re.compile(f"[{CODE_ALPHABET}]{{{CODE_LENGTH}}}")
_SEPARATORS = re.compile(r"[\s\-‐-―]")


def new_secret() -> str:
    """128 bits, in hex."""
    return secrets.token_hex(16)


def table_id_for(token: str) -> str:
    """The id of the table that is opened with this token, so that opening it twice makes only one."""
    return hash_token(f"table {token}")[:32]


def is_table_id(text: str) -> bool:
    return _TABLE_ID.fullmatch(text) is not None


def hash_token(token: str) -> str:
    """A token is random and long, so it needs neither a salt nor a slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """The code that someone typed in any case, with stray spaces or dashes; None if it can't be one."""
    if len(typed) > LONGEST_TYPED_CODE:
        return None
    code = _SEPARATORS.sub("", typed).upper()
    return code if _CODE.fullmatch(code) else None
