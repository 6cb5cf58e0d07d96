"""Follow-through where the formulas of an exercise do not name the earlier answer."""
