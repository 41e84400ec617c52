"""Database files to damage, and the command line that is run on them."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from typer.testing import CliRunner

from bot.cli import app
from bot.storage.database import Database

RELEASED = Path(__file__).parents[1] / "released" / "1" / "bot.db"


def released(folder):
    """A format 1 database with three open games, readable by everyone as that release left it."""
    path = Path(shutil.copy(RELEASED, folder / "bot.sqlite3"))
    path.chmod(0o644)
    return path


async def open_and_close(path):
    db = Database(path)
    await db.open()
    await db.close()


def sql(path, statement, *parameters):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, parameters).fetchall()


def cut(path, count):
    path.write_bytes(path.read_bytes()[:-count])


def overwrite(path, offset, content):
    with path.open("rb+") as file:
        file.seek(offset)
        file.write(content)


def first_page_of(path, table):
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    [(size,)] = sql(path, "PRAGMA page_size")
    return (page - 1) * size


def wreck_table(path, table="history"):
    overwrite(path, first_page_of(path, table), b"\xff" * 64)


DAMAGE = {
    "cut by 100 bytes": lambda path: cut(path, 100),
    "cut by a page": lambda path: cut(path, 4096),
    "header": lambda path: overwrite(path, 0, b"\xff" * 64),
    "format number": lambda path: overwrite(path, 47, b"\x7f"),
    "schema": lambda path: overwrite(path, path.read_bytes().index(b"CREATE TABLE outbox") + 7, b"\xff" * 5),
    "table": wreck_table,
}


def spielleiter(path, *arguments):
    """Run a command on this database. A traceback fails the test."""
    environment = {"SPIELLEITER_DATABASE": str(path)}
    return CliRunner().invoke(app, [*map(str, arguments)], env=environment, catch_exceptions=False)
