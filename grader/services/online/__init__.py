"""Assessments answered in the browser."""
