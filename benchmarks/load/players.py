"""Simulated people. Each holds a socket and an HTTP connection, as a browser does, and plays legal moves."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import choice
from typing import Any, TypeAlias

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.games import Game

View: TypeAlias = dict[str, Any]
ARRIVING_AT_ONCE = 20
_LENGTH = re.compile(rb"content-length: (\d+)")


@dataclass
class Timings:
    """Seconds from sending each move until it was on a screen, and until Hops had replied."""

    shown: list[float] = field(default_factory=list)
    answered: list[float] = field(default_factory=list)


class Person:
    def __init__(self, port: int, table_id: str, token: str, socket: ClientConnection) -> None:
        self._port, self._path, self._token, self._socket = port, f"/api/tables/{table_id}", token, socket
        self._http: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.view: View = {}

    async def see(self, wanted: Callable[[View], object]) -> None:
        while not (self.view and wanted(self.view)):
            self.view = from_json(await self._socket.recv())

    async def post(self, action: str, body: object) -> None:
        """By hand, because an HTTP library would cost the client more than the server spends."""
        reader, writer = await self.connection()
        content = json.dumps(body)
        writer.write(
            f"POST {self._path}/{action} HTTP/1.1\r\nhost: localhost\r\n"
            f"authorization: Bearer {self._token}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        answer = await reader.readexactly(int(length[1])) if length else b""
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"The server refused a legal request: {answer.decode()}")

    async def connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        if self._http is None or self._http[0].at_eof():
            self._http = await asyncio.open_connection("127.0.0.1", self._port)
        return self._http

    def go(self) -> None:
        self._socket.transport.abort()
        if self._http:
            self._http[1].close()


@asynccontextmanager
async def seated(port: int, games: list[Game]) -> AsyncIterator[list[list[Person]]]:
    """The people of each game, connected and looking at their table."""
    door = asyncio.Semaphore(ARRIVING_AT_ONCE)

    async def arrive(game: Game, token: str) -> Person:
        async with door:
            address = f"ws://127.0.0.1:{port}/api/tables/{game.id}/live"
            socket = await connect(address, proxy=None, ping_interval=None, open_timeout=60)
            await socket.send(json.dumps({"token": token}))
            person = Person(port, game.id, token, socket)
            await person.see(lambda _: True)
            return person

    tables = await asyncio.gather(
        *(asyncio.gather(*(arrive(game, token) for token in game.tokens)) for game in games)
    )
    try:
        yield tables
    finally:
        for people in tables:
            for person in people:
                person.go()


async def take_turn(people: list[Person], timings: Timings) -> None:
    """Make the table's next move, and wait for Hops's if Hops has the other seat."""
    alone, version = len(people) == 1, max(person.view["version"] for person in people)
    for person in people:
        await person.see(lambda view: view["version"] >= version)
    if people[0].view["phase"] == "scored":
        for person in people:
            await person.post("ready", {})
        for person in people:
            await person.see(lambda view: view["phase"] == "playing" and (view["legal"] or not alone))
    if people[0].view["phase"] == "finished":
        return
    turn = people[0].view["turn"]
    mover, other = people[turn], people[turn - 1]
    move = {"version": mover.view["version"], "move": choice(mover.view["legal"])}
    sent = time.perf_counter()

    async def appear() -> None:
        await other.see(lambda view: view["version"] > move["version"])
        timings.shown.append(time.perf_counter() - sent)

    await asyncio.gather(mover.post("moves", move), appear())
    if alone and mover.view["phase"] == "playing":
        await mover.see(lambda view: view["legal"] or view["phase"] != "playing")
        timings.answered.append(time.perf_counter() - sent)
