"""Marking in the application: reversible corrections, the results grid and the report."""
