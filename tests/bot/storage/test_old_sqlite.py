import re
from pathlib import Path

import bot.storage


def test_no_statement_needs_a_newer_sqlite_than_3_34():
    folder = Path(bot.storage.__file__).parent
    source = "\n".join(file.read_text() for file in (*folder.glob("*.py"), *folder.glob("migrations/*.sql")))
    assert "ON CONFLICT (" in source
    assert re.findall(r"ON CONFLICT DO|RETURNING|DROP COLUMN|->>|unixepoch|\bSTRICT\b", source) == []
