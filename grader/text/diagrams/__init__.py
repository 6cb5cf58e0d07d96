"""The layout of the figures that have no axes to fit."""
