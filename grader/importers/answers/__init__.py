"""Reading files of answers."""
