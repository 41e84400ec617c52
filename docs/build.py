"""Writes each game's page from the text that the bot shows under Rules. Run it with `make docs`."""

import re
from pathlib import Path

from games.core.contract import AnyGame
from games.registry import GAMES


def page(game: AnyGame) -> str:
    say, source = game.speaker("en"), f"games/{game.id}/locale/manual.en.md"
    manual = re.sub(r" <!-- [\w -]+ -->", "", (game.folder / "locale" / "manual.en.md").read_text(encoding="utf-8"))
    pack, cards = game.speaker("en", pack=game.house_pack), list(game.reference(game.house_pack))
    entries = [(pack(card.title), card.in_words(pack)) for card in cards]
    return "\n".join(
        [
            f"<!-- Written by `make docs` from {source} and the house pack. Edit those. -->",
            f"# {game.title}\n",
            f"{say('about')} For {game.player_counts[0]} to {game.player_counts[-1]} players.\n",
            f"{say('credit')} This project is unofficial. The house pack's components are our own design, not the",
            "published ones; if you own the box, you can [type it in](packs.md).\n",
            f"![A game of {game.title} in progress](images/{game.id}.png)\n",
            manual,
            "## The house pack\n",
            *(f"- {text}" for title, text in entries if not _listed_elsewhere(title, text, entries)),
            "",
        ]
    )


def _listed_elsewhere(title: str, text: str, entries: list[tuple[str, str]]) -> bool:
    """Whether another entry holds all that this one says from its name on, as a continent's does for its sites."""
    _, name, rest = text.rstrip(".").partition(title)
    return bool(name and rest) and any(name + rest in other for _, other in entries if other != text)


if __name__ == "__main__":
    for each in GAMES.values():
        Path(__file__).with_name(f"{each.id}.md").write_text(page(each), encoding="utf-8")
