"""The least that FastAPI can do for a move: take a POST and push a few fields to two sockets.

There are no rules, tokens, views, limits or storage.
"""

import json
import sys
from collections import defaultdict

import uvicorn
from fastapi import FastAPI, Response, WebSocket
from pydantic import BaseModel

app = FastAPI()
sockets: defaultdict[str, list[WebSocket]] = defaultdict(list)


class Move(BaseModel):
    version: int
    move: str


def view(version: int) -> str:
    return json.dumps({"version": version, "phase": "playing", "turn": version % 2, "legal": ["7d"]})


@app.post("/api/tables/{table_id}/moves")
async def move(table_id: str, body: Move) -> Response:
    pushed = view(body.version + 1)
    for socket in sockets[table_id]:
        await socket.send_text(pushed)
    return Response(pushed, media_type="application/json")


@app.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    sockets[table_id].append(socket)
    async for _ in socket.iter_text():
        await socket.send_text(view(0))


if __name__ == "__main__":
    uvicorn.run(
        app, port=int(sys.argv[1]), log_level="error", ws_per_message_deflate=False, timeout_keep_alive=60
    )
