"""A season's standings for a spreadsheet, in which every name stays text."""

import csv
import io
import re

from babel.dates import get_day_names, get_month_names

from bot.features.seasons import points
from bot.features.seasons.model import Season
from games.core.text import LANGUAGES

_STARTS_A_FORMULA = ("=", "+", "-", "@", "#", "\t", "\r", "＝", "＋", "－", "＠")
_TRUTH_VALUES = ("true", "false", "wahr", "falsch")
_BEFORE_A_NUMBER = {"", "sept", "mrz", "eur", "usd", "chf"} | {
    name.casefold().rstrip(".")
    for language in LANGUAGES
    for names in (get_month_names, get_day_names)
    for name in (*names("wide", locale=language).values(), *names("abbreviated", locale=language).values())
}
"""The words with which a number, an amount or a date can begin."""


def standings_csv(season: Season) -> bytes:
    """A header and a row for each player. The byte-order mark makes spreadsheets read it as UTF-8."""
    text, numbers = io.StringIO(), range(1, len(season.rounds) + 1)
    writer = csv.writer(text)
    writer.writerow(["rank", "name", "games", "points", *(f"place_round_{number}" for number in numbers)])
    for row in points.standings(season):
        name, places = _as_text(season.name_of(row.entrant)), [row.places.get(number, "") for number in numbers]
        writer.writerow([row.rank, name, len(row.places), f"{row.points:g}", *places])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Keep a spreadsheet from running or converting a name, even one that splits the row at semicolons."""
    return ";".join(f"'{cell}" if _is_value(cell.strip(' "').casefold()) else cell for cell in name.split(";"))


def _is_value(cell: str) -> bool:
    first_word = re.match(r"\W*([^\W\d]*)", cell)
    is_number = re.search(r"\d", cell) and first_word and first_word[1] in _BEFORE_A_NUMBER
    return bool(is_number) or cell in _TRUTH_VALUES or cell.startswith(_STARTS_A_FORMULA)
