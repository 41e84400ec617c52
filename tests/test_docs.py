import re
from pathlib import Path

import pytest
from discord import app_commands

from bot import Settings
from docs.build import page
from games.registry import GAMES

PAGES = [Path("README.md"), *Path("docs").glob("*.md")]


def manual(name):
    return Path(f"docs/{name}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_games_page_is_what_the_bot_teaches(game):
    assert manual(game.id) == page(game), "run make docs"


@pytest.mark.parametrize("file", PAGES, ids=str)
def test_links_lead_somewhere(file):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", file.read_text(encoding="utf-8"))
    assert [target for target in targets if not (file.parent / target).exists()] == []


async def test_every_command_and_setting_is_in_the_manual(club):
    commands, hosting = manual("commands"), manual("hosting")
    leaves = [command for command in club.bot.tree.walk_commands() if isinstance(command, app_commands.Command)]
    assert [leaf.qualified_name for leaf in leaves if f"`/{leaf.qualified_name}" not in commands] == []
    assert [name for name in Settings.model_fields if f"_{name.upper()}`" not in hosting] == []


def test_bayons_page_lists_each_site_once():
    listed = manual("bayon").partition("## The house pack")[2]
    assert {listed.count(f" {site.name.en} (needs") for site in GAMES["bayon"].house_pack.sites} == {1}
