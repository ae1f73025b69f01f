"""The schema. Every `sealed` column is encrypted with its person's key; times are Unix seconds."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, LargeBinary, MetaData, String, Table

metadata = MetaData()


def _owner(*, primary_key: bool = False) -> Column[str]:
    key = ForeignKey("people.id", ondelete="CASCADE")
    return Column("person_id", String, key, primary_key=primary_key, nullable=False, index=not primary_key)


keyring = Table(
    "keyring",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("salt", LargeBinary, nullable=False),
    Column("lookup_key", LargeBinary, nullable=False),
)
people = Table(
    "people",
    metadata,
    Column("id", String, primary_key=True),
    Column("wrapped_key", LargeBinary, nullable=False),
    Column("index_id", String, nullable=False),
    Column("simulated", Boolean, nullable=False),  # lives on a replay's clock, so the real sweeps pass over it
    Column("revision", Integer, nullable=False, default=0),
    Column("last_seen", Double, index=True),  # empty until a first turn is done
    Column("warned_at", Double),
    Column("wake_at", Double, index=True),  # when their next reminder is due
    Column("lease_owner", String),
    Column("lease_until", Double, nullable=False, default=0),
)
identities = Table(
    "identities",
    metadata,
    Column("hash", String, primary_key=True),
    _owner(),
    Column("platform", String, nullable=False),
    Column("scope_hash", String, nullable=False, index=True),
    Column("sealed", LargeBinary, nullable=False),
    Column("revoked_at", Double, index=True),
    Column("bookmark", LargeBinary),  # sealed: how far their DM has been read
)
records = Table(
    "records",
    metadata,
    _owner(primary_key=True),
    Column("id", String, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("sealed", LargeBinary, nullable=False),
)
items = Table(  # what is not long-term memory: settings, conversations, buttons and undo data
    "items",
    metadata,
    _owner(primary_key=True),
    Column("kind", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("sealed", LargeBinary, nullable=False),
    Column("expires_at", Double, index=True),
)
inbox, outbox = (
    Table(
        name,
        metadata,
        Column("id", Integer, primary_key=True),
        _owner(),
        Column("platform", String, nullable=False),
        Column("sealed", LargeBinary, nullable=False),
        Column("attempts", Integer, nullable=False, default=0),
        Column("due_at", Double, nullable=False, default=0),
    )
    for name in ("inbox", "outbox")
)
seen = Table(  # has no owner, so that it outlives an erase and a redelivery brings nothing back
    "seen",
    metadata,
    Column("hash", String, primary_key=True),
    Column("expires_at", Double, nullable=False, index=True),
)
counts = Table(  # has no owner either, so that an erase does not refill an allowance
    "counts",
    metadata,
    Column("hash", String, primary_key=True),
    Column("used", Integer, nullable=False),
    Column("expires_at", Double, nullable=False),
)
jobs = Table(  # what only one process at a time may do
    "jobs",
    metadata,
    Column("name", String, primary_key=True),
    Column("lease_owner", String, nullable=False),
    Column("lease_until", Double, nullable=False),
)
