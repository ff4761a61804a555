"""Dreidel Table: games, sources, the host daemon, the rules service, the page and the command line."""
