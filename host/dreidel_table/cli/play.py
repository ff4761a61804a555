"""`dreidel play`"""

from dreidel_table.cli import options
from dreidel_table.cli.running import run_service


def play(
    camera: options.Camera = None,
    mirror: options.Mirror = None,
    serial: options.Serial = None,
    accept_tosses: options.AcceptTosses = None,
    weak_spins: options.WeakSpins = None,
    watches: options.Watches = None,
    game: options.Game = None,
    players: options.Players = None,
    port: options.Port = None,
    browser: options.Browser = None,
    lan: options.Lan = None,
    sim: options.Sim = None,
    sim_seed: options.SimSeed = None,
    sim_faces: options.SimFaces = None,
    sim_bias: options.SimBias = None,
    sim_pace: options.SimPace = None,
    broker: options.Broker = None,
    ca_file: options.CaFile = None,
    broker_port: options.BrokerPort = None,
    table: options.Table = None,
    data: options.Data = None,
    config: options.Config = None,
) -> None:
    """Run a whole table, and open its page."""
    settings = options.load_settings(**locals())
    from dreidel_table.launch.play import serve

    run_service(serve, settings)
