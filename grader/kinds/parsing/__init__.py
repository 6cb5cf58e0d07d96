"""Parsers for the answer texts of each kind."""
