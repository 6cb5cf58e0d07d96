"""Reading spreadsheets and text tables."""
