"""What runs on the spinner.

Only `xiao`, `xiao_links` and `drive/` touch the board. The rest uses integers and no imports beyond CircuitPython's
built-in ones, so the same files run on the board, under MicroPython and on the host. There is no `typing` module
on a board: types are imported under `TYPE_CHECKING` and quoted where they are used.
"""

VERSION = "1.0.0"
