"""Is my dreidel fair? Counts of faces go in, and a report comes out."""

from dreidel_table.fairness.counts import parse_counts
from dreidel_table.fairness.verdict import report

__all__ = ["parse_counts", "report"]
