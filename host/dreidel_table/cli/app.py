"""The `dreidel` command. Each command is a module of this package, and one line here."""

import sys
from importlib import metadata
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from dreidel_table.cli import (
    broker,
    camera,
    characters,
    doctor,
    feeds,
    games,
    host,
    play,
    read,
    rules,
    spinner,
    stats,
    teach,
    watch,
    web,
)
from dreidel_table.cli.console import prepare_console
from dreidel_table.cli.exiting import exiting_safely
from dreidel_table.errors import DreidelError
from dreidel_table.passwords import hide_passwords


class _Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _hide_types(self, ctx)
        return super().parse_args(ctx, args)


def _hide_types(command: Any, context: Any) -> None:
    """Typer's help would show `--lan <bool>`, as if a value had to follow, and `<list[str]>` beside files."""
    for parameter in command.get_params(context):
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
        elif parameter.nargs == -1:
            parameter.display_type_rich = lambda ctx: None
    for subcommand in getattr(command, "commands", {}).values():
        _hide_types(subcommand, context)


# Typer's own tracebacks can show local variables, and so passwords.
app = typer.Typer(cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

app.command(rich_help_panel="Play")(play.play)
app.command(rich_help_panel="Play")(watch.watch)
app.command(rich_help_panel="Play")(stats.stats)
app.command(rich_help_panel="One part alone")(host.host)
app.command(rich_help_panel="One part alone")(rules.rules)
app.command(rich_help_panel="One part alone")(web.web)
app.command(rich_help_panel="One part alone")(feeds.feeds)
app.command(rich_help_panel="One part alone")(broker.broker)
app.command(rich_help_panel="Devices")(read.read)
app.command(rich_help_panel="Devices")(teach.teach)
app.add_typer(games.app, name="games", rich_help_panel="Play")
app.add_typer(characters.app, name="characters", rich_help_panel="Play")
app.add_typer(camera.app, name="camera", rich_help_panel="Devices")
app.add_typer(spinner.app, name="spinner", rich_help_panel="Devices")
app.command(rich_help_panel="Devices")(doctor.doctor)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"Dreidel Table {metadata.version('dreidel-table')}")
        raise typer.Exit


@app.callback()
def _dreidel(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Spin a real dreidel; a webcam or a motion sensor reads it and the coins move. Start with `dreidel play`."""


def main() -> None:
    prepare_console()
    with exiting_safely():
        try:
            app(prog_name="dreidel")
        except DreidelError as error:
            print(hide_passwords(str(error)), file=sys.stderr)
            sys.exit(1)
