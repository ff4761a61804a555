"""`dreidel spinner simulate`."""

import threading
from contextlib import closing, suppress
from typing import Annotated

import typer

from dreidel_table.errors import DreidelError


def simulate(
    faces: Annotated[
        str | None,
        typer.Option(
            help="What happens, in order: nun, gimel, hey, shin, cocked, snatched, tossed, placed, bumped. "
            "Default: random spins for ever.",
            metavar="LIST",
        ),
    ] = None,
    pace: Annotated[float, typer.Option(min=0, metavar="SECONDS", help="From spin to spin; 4 at least.")] = 6,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same spinner and faces.")] = None,
    socket: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="PORT", help="Listen on this TCP port (0: any), not on a pty."),
    ] = None,
    speed: Annotated[float, typer.Option(min=0.1, max=100, help="How many times faster than life it runs.")] = 1,
) -> None:
    """Run the real firmware against a make-believe sensor, on a port that --serial opens like a real one."""
    from dreidel_table.spinner.sim import simulator
    from dreidel_table.spinner.sim.motion import ROLLS, STORIES, Motion

    motion = Motion(seed)
    script = (faces or "").lower().replace(",", " ").split()
    if unknown := [story for story in script if story not in STORIES]:
        raise DreidelError(f"--faces does not know '{unknown[0]}'. It knows {', '.join(STORIES)}.")
    stories = script or iter(lambda: motion.random.choice(list(ROLLS)), "")
    samples = simulator.play(motion, stories, pace, tell=lambda story: print(f"Simulated: {story}", flush=True))

    with closing(simulator.default_port() if socket is None else simulator.SocketPort(socket)) as port:
        print(f"A simulated spinner is on {port.address}")
        print(f"It starts when a host connects: dreidel play --serial {port.address}", flush=True)
        with suppress(KeyboardInterrupt):
            simulator.SimulatedSpinner(port, samples, seed=seed, speed=speed).run(threading.Event())
