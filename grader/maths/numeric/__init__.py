"""Exact values, rounding, domains and units."""
