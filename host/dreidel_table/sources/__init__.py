"""Where spins come from: cameras, spinners and the simulator."""
