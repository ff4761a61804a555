"""`python -m dreidel_table` is the `dreidel` command."""

from dreidel_table.cli.app import main

if __name__ == "__main__":
    main()
