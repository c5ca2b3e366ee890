"""Tables at a chosen position, written straight into a running server's SQLite database."""

import json
import sqlite3
import time
from contextlib import closing

from scopa.bots.levels import LEVELS
from scopa.rules.cards import card_names
from scopa.tables.model.keys import hash_token, new_secret


def seed_table(server, match, seats=None, *, practice=False):
    """`seats` holds names and levels, by default Ada against Easy. Returns the people's tickets."""
    seats = seats or ["Ada", *["easy"] * (match.rules.players - 1)]
    table_id = new_secret()
    tickets = {
        seat: {"id": table_id, "seat": seat, "token": new_secret()}
        for seat, sitter in enumerate(seats)
        if sitter not in LEVELS
    }
    events = [{"type": "opened", "rules": match.rules.to_dict(), "practice": practice, "code": None}]
    for seat, sitter in enumerate(seats):
        if seat in tickets:
            events.append(
                {
                    "type": "sat",
                    "seat": seat,
                    "name": sitter,
                    "token_hash": hash_token(tickets[seat]["token"]),
                }
            )
        else:
            events.append({"type": "hops_sat", "seat": seat, "level": sitter})
    for deal in match.deals:
        deck = " ".join(card_names(deal.deck))
        events.append({"type": "dealt", "dealer": deal.board.dealer, "deck": deck, "salt": deal.salt})
        events += [{"type": "played", "move": str(move)} for move in deal.board.moves]
    with closing(sqlite3.connect(server.database_file, timeout=60)) as database, database:
        database.execute(
            "INSERT INTO tables (id, coached, opened_at) VALUES (?, ?, ?)", (table_id, practice, time.time())
        )
        database.execute(
            "INSERT INTO entries (table_id, version, at, events) VALUES (?, 1, ?, ?)",
            (table_id, time.time(), json.dumps(events)),
        )
    return list(tickets.values())
