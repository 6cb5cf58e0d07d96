"""Exercises as the files that learning platforms import."""
