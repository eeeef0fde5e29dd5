"""Thin adapters that put the declared formulas into each spreadsheet program."""
