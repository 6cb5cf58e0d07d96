"""One module per output format, with its helpers."""
