"""The `dreidel` command. Each command is a module of this package, and one line here."""

import sys
from importlib import metadata
from typing import Annotated

import typer

from dreidel_table.cli import broker, web
from dreidel_table.cli.console import hide_passwords, prepare_console
from dreidel_table.errors import DreidelError

# Typer's own tracebacks can show local variables, and so passwords.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

app.command(rich_help_panel="One part alone")(web.web)
app.command(rich_help_panel="One part alone")(broker.broker)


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
    try:
        app(prog_name="dreidel")
    except DreidelError as error:
        print(hide_passwords(str(error)), file=sys.stderr)
        sys.exit(1)
