"""Handouts and deal agreements, as one kind of document that is written in several formats."""
