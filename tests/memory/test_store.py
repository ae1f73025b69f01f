"""Keys, migrations and leases."""

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from cryptography.exceptions import InvalidTag

from bot.config import Settings, SetupError
from bot.memory.database import REVISIONS, Database, revision_of
from bot.memory.journal import Journal
from bot.memory.keyring import unlock
from bot.memory.records import Note
from bot.memory.store import Store
from bot.memory.tables import metadata
from bot.memory.vault import Batch, LeaseLost
from tests.talk import INTRO, SECRET, START

OTHER = "another secret that is also long enough"


def test_the_migrations_give_the_schema_that_the_code_uses(tmp_path, database_url):
    with Database(database_url, tmp_path).read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert revision_of(connection) == REVISIONS[-1]


async def test_data_from_a_newer_release_is_refused(talk):
    talk.sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(SetupError, match="newer"):
        await talk.start()


@pytest.mark.parametrize("secret", [OTHER, None])
async def test_a_wrong_or_missing_key_stops_start_up(talk, secret):
    await talk.say(INTRO)
    with pytest.raises(SetupError, match="COACH_SECRET_KEY"):
        await talk.start(coach_secret_key=secret, coach_key_file=talk.folder / "none.key")
    assert not (talk.folder / "none.key").exists()


async def test_rotating_the_secret_keeps_the_data_and_retires_the_old_one(talk):
    await talk.say(f"!remember {INTRO}")
    ((wrapped,),) = talk.sql("SELECT wrapped_key FROM people")
    await talk.start(coach_secret_key=OTHER, coach_old_secret_key=SECRET)
    assert wrapped not in talk.on_disk()
    await talk.start(coach_old_secret_key=None)
    assert "fintech" in await talk.memory()
    with pytest.raises(SetupError):
        await talk.start(coach_secret_key=SECRET)


@pytest.mark.parametrize("secret", ["", "short\n"])
def test_a_short_key_file_seals_nothing(tmp_path, secret):
    (path := tmp_path.with_suffix(".key")).write_text(secret)
    with pytest.raises(SetupError, match="under 32 characters"):
        unlock(Database(None, tmp_path), Settings(coach_data_dir=tmp_path, coach_key_file=path))


def test_with_no_key_set_one_is_made_privately_outside_the_data(tmp_path):
    database, path = Database(None, tmp_path), tmp_path.with_suffix(".key")
    with pytest.raises(SetupError, match="outside"):
        unlock(database, Settings(coach_data_dir=tmp_path, coach_key_file=tmp_path / "secret.key"))
    first, second = (unlock(database, Settings(coach_data_dir=tmp_path, coach_key_file=path)) for _ in range(2))
    assert "Back it up" in first.news
    assert (second.lookup, second.news, path.stat().st_mode & 0o777) == (first.lookup, "", 0o600)


@pytest.mark.parametrize("move", ["id = id || 'x'", "person_id = (SELECT id FROM people WHERE id != person_id)"])
async def test_a_row_moved_to_another_id_or_owner_does_not_open(talk, move):
    await talk.say("!remember mine")
    await talk.say("!help", user="ben")
    talk.sql(f"UPDATE records SET {move}")
    with pytest.raises(InvalidTag):
        talk.vault().records() | talk.vault("ben").records()


def test_one_process_at_a_time_works_for_a_person(tmp_path, database_url):
    database = Database(database_url, tmp_path)
    ring = unlock(database, Settings(coach_secret_key=SECRET))
    journal = Journal(Settings(coach_data_dir=tmp_path))
    one, two = Store(database, ring, journal), Store(database, ring, journal)
    person = one.receive(("slack", "T1", "U1"), "event", Note(text="hello"))
    vault = one.claim(person)
    assert (two.claim(person), two.waiting(["slack"], START)) == (None, [])
    one.release(person)
    assert (two.waiting(["slack"], START), two.waiting(["discord"], START)) == ([person], [])
    assert two.claim(person)
    with pytest.raises(LeaseLost):
        vault.write(Batch())
    assert one.receive(("slack", "T2", "U1"), "event", Note(text="hello")) != person
