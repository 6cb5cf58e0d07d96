"""Worked steps, generated from the formula that marks the answer."""
