"""The functions that a formula may call."""
