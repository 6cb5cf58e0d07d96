"""The teacher's actions: check, build, record, scan, grade, decide, export."""
