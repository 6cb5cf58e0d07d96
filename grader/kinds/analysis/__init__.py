"""What the kinds for intervals, sign tables and variation tables share."""
