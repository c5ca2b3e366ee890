"""People who upload the longest records, one after another, beside the play."""

import asyncio
import itertools
import json
from contextlib import closing
from random import Random
from typing import NoReturn

from scopa import Match, Record, Rules, hops, play_match

UPLOADERS = 4


def long_record(deals: int) -> bytes:
    """One tied deal over and over, so that nobody ever wins."""
    bots = [hops("easy")] * 2
    matches = (play_match(bots, Rules(target=1), Random(seed)) for seed in itertools.count())
    tied = next(match for match in matches if len(match.deals) > 1)
    record = Record(Match(Rules(), tied.deals[:1], tied.totals[:1]), ("Ada", "Bea")).to_dict()
    record["deals"] = [record["deals"][0] | {"dealer": number % 2} for number in range(deals)]
    return json.dumps(record).encode()


async def keep_uploading(port: int, record: bytes) -> NoReturn:
    head = (
        f"POST /api/reviews HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\ncontent-length: {len(record)}"
    )
    while True:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            writer.write(f"{head}\r\n\r\n".encode() + record)
            answer = await reader.read()
        if not answer.startswith(b"HTTP/1.1 200") and b"too_many_deals" not in answer:
            raise RuntimeError(f"The server refused an upload: {answer[:500]!r}")
