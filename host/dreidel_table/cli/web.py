"""`dreidel web`"""

from dreidel_table.cli import options
from dreidel_table.cli.running import run_service


def web(
    port: options.Port = None,
    browser: options.Browser = None,
    lan: options.Lan = None,
    broker: options.Broker = None,
    ca_file: options.CaFile = None,
    table: options.Table = None,
    data: options.Data = None,
    config: options.Config = None,
) -> None:
    """Serve the table's page alone."""
    settings = options.load_settings(
        config, port=port, browser=browser, lan=lan, broker=broker, ca_file=ca_file, table=table, data=data
    )
    from dreidel_table.web.server import serve

    run_service(serve, settings)
