import sqlite3
from contextlib import closing

from grader.gradebook.database import FORMAT_VERSION, GRADEBOOK_FILE_NAME, open_transaction
from tests.helpers import raises_error


def test_a_missing_gradebook_is_not_created(tmp_path):
    with raises_error("gradebook.not_found"), open_transaction(tmp_path):
        pass
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_is_no_database_is_reported_and_kept(tmp_path):
    path = tmp_path / GRADEBOOK_FILE_NAME
    path.write_bytes(b"name;grade\n" * 100)
    with raises_error("gradebook.corrupt"), open_transaction(tmp_path):
        pass
    assert path.read_bytes() == b"name;grade\n" * 100


def test_a_later_format_is_not_opened(tmp_path):
    with closing(sqlite3.connect(tmp_path / GRADEBOOK_FILE_NAME)) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    with raises_error("gradebook.newer_format"), open_transaction(tmp_path):
        pass


def test_a_second_transaction_times_out(tmp_path, monkeypatch):
    monkeypatch.setattr("grader.gradebook.database.LOCK_TIMEOUT_SECONDS", 0)
    with (
        open_transaction(tmp_path, create=True),
        raises_error("gradebook.locked"),
        open_transaction(tmp_path, create=True),
    ):
        pass
