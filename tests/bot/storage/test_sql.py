import re
from pathlib import Path

ROOT = Path(__file__).parents[3]
SOURCES = {
    file.relative_to(ROOT): file.read_text(encoding="utf-8")
    for pattern in ("bot/**/*.py", "bot/**/*.sql", "cogs/**/*.py")
    for file in ROOT.glob(pattern)
}


def test_no_statement_needs_a_newer_sqlite_than_3_34():
    source = "\n".join(SOURCES.values())
    assert "ON CONFLICT (" in source
    assert re.findall(r"ON CONFLICT DO|RETURNING|DROP COLUMN|->>|unixepoch|\bSTRICT\b", source) == []


def test_sql_stands_only_in_storage_and_stores():
    with_sql = [
        file for file, source in SOURCES.items() if re.search(r"\b(SELECT|INSERT|UPDATE|DELETE) [\w*{]", source)
    ]
    assert with_sql and [file for file in with_sql if not {"storage", "store", "store.py"} & set(file.parts)] == []
