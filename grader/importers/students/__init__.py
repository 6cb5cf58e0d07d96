"""Matching the rows of a table to students and copies."""
