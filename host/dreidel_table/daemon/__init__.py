"""The host daemon: runs the sources of one table and delivers each spin once. It knows no game."""
