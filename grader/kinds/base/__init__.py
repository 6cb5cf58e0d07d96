"""The interfaces and types that all answer kinds share."""
