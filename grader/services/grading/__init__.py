"""Recording, marking and correcting answers."""
