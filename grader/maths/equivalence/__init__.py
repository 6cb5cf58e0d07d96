"""Deciding whether two expressions are equivalent."""
