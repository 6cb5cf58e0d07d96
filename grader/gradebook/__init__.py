"""The stored state of an assessment. No other package accesses SQLite."""
