"""The `pokerxl` commands."""
