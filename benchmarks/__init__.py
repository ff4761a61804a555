"""Measurements and long runs, started by hand from the checkout."""
