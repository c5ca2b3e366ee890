"""A report names its page, deal and play. The log may hold reopened seats, clocks and offers of a rematch.

The log's columns don't change. The number alone makes an earlier release refuse what it could not read.
"""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("reports", Column("page", Text))
    op.add_column("reports", Column("deal", Integer))
    op.add_column("reports", Column("play", Integer))
