"""The teacher's application. Every address starts with /teacher and needs its secret."""
