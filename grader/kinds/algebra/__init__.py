"""Parsing and comparison for equations, vectors, sets, and answers that have a property."""
