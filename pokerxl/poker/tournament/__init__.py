"""ICM, deals and all-in decisions."""
