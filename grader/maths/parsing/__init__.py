"""Formulas and typed answers, parsed into syntax trees."""
