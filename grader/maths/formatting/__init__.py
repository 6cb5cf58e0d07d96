"""Numbers and syntax trees as text or LaTeX."""
