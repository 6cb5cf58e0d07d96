"""Precision, tolerance and marking of numbers, shared by several kinds."""
