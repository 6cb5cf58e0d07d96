"""Sequences, and the calls that bind an index."""
