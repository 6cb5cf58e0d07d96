"""Browsing exercises and composing sheets, for the teacher's application."""
