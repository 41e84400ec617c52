"""The `spielleiter` command. Each command imports what it needs, so that `--help` is quick."""

import asyncio
import contextlib
import logging
import sys
import time
import traceback
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

import games
from bot.cli import files
from bot.runtime.faults import CannotOpen
from games.core.pack_files import read_pack
from games.engine.levels import LEVELS, SEAT_LEVELS
from games.registry import GAMES, find_game

if TYPE_CHECKING:
    from bot.settings import Settings

# Plain tracebacks: the pretty ones can show local values, such as the token.
app = typer.Typer(
    help="Board games in Discord.", no_args_is_help=True, pretty_exceptions_enable=False, add_completion=False
)
GameName = Annotated[str, typer.Argument(help=", ".join(GAMES))]
PackFile = Annotated[Path | None, typer.Option(help="A pack of your own, in place of the house pack.")]


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@contextlib.contextmanager
def plain_errors() -> Iterator[None]:
    """Bad input ends with its message, not with a traceback."""
    try:
        yield
    except (ValueError, OSError, CannotOpen) as error:
        fail(str(error))


def read_settings() -> "Settings":
    from pydantic import ValidationError

    from bot.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        fail("\n".join(f"SPIELLEITER_{str(item['loc'][0]).upper()}: {item['msg']}" for item in error.errors()))


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"spielleiter {version('spielleiter')}")
        raise typer.Exit


@app.callback()
def options(
    _: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    pass


@app.command()
def run() -> None:
    """Run the bot on Discord. It needs DISCORD_TOKEN."""
    import discord

    from bot.cli.serve import CannotStart, serve

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    try:
        asyncio.run(serve(read_settings(), typer.echo))
    except CannotStart as error:
        fail(str(error))


@app.command()
def demo(
    game: Annotated[
        str | None, typer.Argument(help=f"{', '.join(GAMES)}. By default the pack's, or the first.")
    ] = None,
    pack: PackFile = None,
    dm: Annotated[bool, typer.Option("--dm", help="Play by direct message.")] = False,
    players: Annotated[int | None, typer.Option(help="You and the computer seats; by default 3.")] = None,
    port: Annotated[int | None, typer.Option(help="By default any free one.")] = None,
    level: Annotated[
        list[str] | None, typer.Option(help="easy, normal or strong: one for all computers, or one for each.")
    ] = None,
) -> None:
    """Play against the computer in your browser, without Discord or a token."""
    if find_spec("simcord") is None:
        fail('The demo needs its extra: run pip install ".[demo]" in the project\'s folder.')
    import discord

    from bot.cli.demo import run_demo

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with plain_errors(), contextlib.suppress(KeyboardInterrupt):
        rules = find_game(game) if game else files.game_of_pack(pack) if pack else next(iter(GAMES.values()))
        if players is None:
            players = min(rules.player_counts, key=lambda count: abs(count - 3))
        setup = games.start(rules.id, players, pack=pack).setup
        given = level * (players - 1) if level and len(level) == 1 else level
        asyncio.run(run_demo(setup, _levels(given, players - 1, SEAT_LEVELS), dm, port, typer.echo))


def _levels(given: list[str] | None, seats: int, known: Sequence[str]) -> list[str]:
    """A level for each seat. Those that were given none play `normal`."""
    levels = [level.strip().lower() for level in given or ()]
    if not set(levels) <= set(known):
        fail(f"A level is one of: {', '.join(known)}.")
    return [*levels, *["normal"] * seats][:seats]


@app.command()
def simulate(
    game: GameName,
    players: int = 2,
    count: Annotated[int, typer.Option("--games", min=1)] = 100,
    seed: Annotated[int, typer.Option(help="The first game's; the others count on from it.")] = 1,
    level: Annotated[
        list[str] | None, typer.Option(help="random, easy, normal or strong, once for each seat.")
    ] = None,
    variant: list[str] | None = None,
    pack: PackFile = None,
) -> None:
    """Play computer games and report wins by seat, length and scores."""
    from bot.cli import simulate

    levels = _levels(level, players, LEVELS)
    with plain_errors():
        first = games.start(game, players, seed, variant or (), pack)
    simulate.report(simulate.simulate(first, levels, count), levels)


@app.command()
def check_game(game: GameName, pack: PackFile = None, seed: int = 1) -> None:
    """Run the conformance suite on a game: its texts, and every move of seeded games at each player count."""
    from games.conformance import checks

    if sys.flags.optimize:
        fail("The suite is made of assertions, which Python skips with -O or PYTHONOPTIMIZE.")
    with plain_errors():
        rules = find_game(game)
        components = read_pack(rules.pack_type, pack.read_bytes(), rules.house_pack) if pack else rules.house_pack
    for name, check in checks(rules, components, seed):
        try:
            check()
        except Exception:
            fail(f"{traceback.format_exc()}FAILED: {name}, with seed {seed}")
        typer.echo(f"ok: {name}")


@app.command()
def backup(
    target: Annotated[
        Path | None, typer.Argument(help="By default a dated file in backups/ beside the database.")
    ] = None,
    restore: Annotated[bool, typer.Option("--restore", help="Put this backup in the database's place.")] = False,
) -> None:
    """Copy the database, even while the bot runs; or, with the bot stopped, restore a copy."""
    from bot.storage import backups, files

    database = read_settings().database.expanduser()
    if restore and target is None:
        fail("Name the backup to restore.")
    with plain_errors():
        if restore and target:
            aside = backups.restore(target, database, time.time())
            kept = f" What was there is now {aside}, which the bot deletes after {backups.KEPT_DAYS} days."
            typer.echo(f"Restored {database}.{kept if aside else ''}")
            return
        name = f"{database.stem}-{time.strftime('%Y-%m-%d-%H%M%S')}.sqlite3"
        target = target or files.backup_folder(database) / name
        typer.echo(backups.back_up(database, target / name if target.is_dir() else target))


@app.command()
def status() -> None:
    """Report on the database, even while the bot runs. The exit status is 1 if something is wrong."""
    from bot.storage.status import read_status

    with plain_errors():
        found = read_status(read_settings().database.expanduser(), time.time())
    typer.echo(f"Version: {version('spielleiter')}")
    for label, fact in found.facts.items():
        typer.echo(f"{label}: {fact}")
    typer.echo(f"Games installed: {', '.join(GAMES)}")
    if problems := [*found.problems, *GAMES.skipped]:
        fail("\n".join(problems))


packs = typer.Typer(help="Export and check component packs.", no_args_is_help=True)
app.add_typer(packs, name="pack")


@packs.command()
def export(
    game: GameName, to: Annotated[Path | None, typer.Option(help="A new file; by default it is printed.")] = None
) -> None:
    """The house pack, as a commented TOML file to edit."""
    with plain_errors():
        content = find_game(game).house_file
        if to is None:
            typer.echo(content, nl=False)
            return
        with to.open("xb") as file:
            file.write(content)


packs.command("check")(plain_errors()(files.check_pack))
app.command()(plain_errors()(files.replay))
app.command()(plain_errors()(files.review))
