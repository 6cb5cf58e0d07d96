"""The command line: a thin shell over the teacher's actions."""
