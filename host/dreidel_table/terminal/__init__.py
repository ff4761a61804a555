"""The table in a terminal: a feed of what happens, and typed commands. It holds no rules."""
