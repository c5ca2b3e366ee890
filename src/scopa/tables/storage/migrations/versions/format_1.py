"""Tables and their logs, problem reports, and who is connected to which server."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("code", Text, unique=True),
        Column("coached", Boolean, nullable=False),
        Column("opened_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "entries",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("seat", Integer),
        Column("events", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "reports",
        Column("id", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("text", Text, nullable=False),
        Column("table_id", Text),
        Column("version", Integer),
    )
    op.create_table(
        "servers",
        Column("id", Text, primary_key=True),
        Column("seen_at", Double, nullable=False),
    )
    op.create_table(
        "visits",
        Column("table_id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("server_id", Text, primary_key=True, index=True),
        Column("left_at", Double),
    )
