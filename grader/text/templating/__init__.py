"""The placeholders and blocks in an exercise's text."""
