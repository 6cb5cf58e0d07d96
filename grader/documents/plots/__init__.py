"""The geometry of plots."""
