"""The methods that worked steps show: equations, derivatives, integrals and statistics."""
