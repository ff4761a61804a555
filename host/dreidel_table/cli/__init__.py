"""The `dreidel` command: one module for each subcommand."""
