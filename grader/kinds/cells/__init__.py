"""The cells of a `table` part, each marked as a part of its own."""
