"""Building and exporting assessments."""
