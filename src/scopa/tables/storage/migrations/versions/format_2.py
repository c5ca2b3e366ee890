"""The log may hold reopened seats, turn clocks and offers of a rematch.

No column changes. The number alone makes an earlier release refuse a log that it could not read.
"""

revision = "2"
down_revision = "1"


def upgrade() -> None:
    pass
