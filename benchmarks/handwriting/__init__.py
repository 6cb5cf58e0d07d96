"""Simulated handwriting with MNIST digits, and the training of the digit model on it."""
