"""The `figures` section of an exercise."""
