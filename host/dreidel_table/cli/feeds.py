"""`dreidel feeds`"""

from dreidel_table.cli import options
from dreidel_table.cli.running import run_service


def feeds(
    broker: options.Broker = None,
    ca_file: options.CaFile = None,
    table: options.Table = None,
    data: options.Data = None,
    config: options.Config = None,
) -> None:
    """Publish plain text for small displays, and a device for Home Assistant."""
    settings = options.load_settings(config, broker=broker, ca_file=ca_file, table=table, data=data)
    from dreidel_table.feeds.service import serve

    run_service(serve, settings)
