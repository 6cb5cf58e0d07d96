"""One module per answer kind, with its schema, its input field, its key and its marking."""
