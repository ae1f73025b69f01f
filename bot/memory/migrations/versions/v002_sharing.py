"""Bookmarks in DMs, jobs that one process holds, and counts of model use."""

from alembic import op
from sqlalchemy import Column, Double, Integer, LargeBinary, String

revision = "002"
down_revision = "001"


def upgrade() -> None:
    """Add a column and two tables. No stored row changes."""
    op.add_column("identities", Column("bookmark", LargeBinary))
    op.create_table(
        "jobs",
        Column("name", String, primary_key=True),
        Column("lease_owner", String, nullable=False),
        Column("lease_until", Double, nullable=False),
    )
    op.create_table(
        "counts",
        Column("hash", String, primary_key=True),
        Column("used", Integer, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
