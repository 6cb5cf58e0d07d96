"""Timings of whole commands and of the Python interface. Run them with `make bench`."""
