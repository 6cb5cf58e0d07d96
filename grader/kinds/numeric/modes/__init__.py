"""The ways in which a `number` part asks for its value, one module each."""
