"""Reading the answers on an aligned page."""
