"""Evaluation of syntax trees."""
