"""Rendering of worksheets, keys, feedback and results in each output format."""
