"""Text to expression trees, exact evaluation, rounding and printing. Knows no exercise."""
