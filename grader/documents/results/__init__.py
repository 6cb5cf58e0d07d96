"""Grades, the class report and feedback."""
