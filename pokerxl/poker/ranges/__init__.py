"""Ranges: reading and writing their text, and what they hit."""
