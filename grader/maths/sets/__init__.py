"""Sets of real numbers, and the signs and variations of functions."""
