"""Aligning a scanned image with its printed page."""
