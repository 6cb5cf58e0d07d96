"""Writing and checking exercises."""
