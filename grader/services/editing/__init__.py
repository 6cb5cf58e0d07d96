"""Editing an exercise through a form whose only state is the source text."""
