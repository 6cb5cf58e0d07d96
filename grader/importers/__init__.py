"""Reading rosters and answer files into students, attempts and an import account."""
