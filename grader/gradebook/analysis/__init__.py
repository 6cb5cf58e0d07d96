"""Statistics on the marks of a class."""
