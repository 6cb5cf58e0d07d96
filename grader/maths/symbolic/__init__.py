"""Expressions in variables, and the operations that SymPy does on them."""
