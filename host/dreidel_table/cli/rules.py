"""`dreidel rules`"""

from dreidel_table.cli import options
from dreidel_table.cli.running import run_service


def rules(
    game: options.Game = None,
    players: options.Players = None,
    broker: options.Broker = None,
    ca_file: options.CaFile = None,
    table: options.Table = None,
    data: options.Data = None,
    config: options.Config = None,
) -> None:
    """Run the rules service alone: it plays the game and keeps it."""
    settings = options.load_settings(
        config, game=game, players=players, broker=broker, ca_file=ca_file, table=table, data=data
    )
    from dreidel_table.launch.opening import with_opening
    from dreidel_table.rules.service import serve

    run_service(with_opening(serve), settings)
