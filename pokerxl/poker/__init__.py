"""Cards, ranges, equity and tournaments. Nothing here knows about spreadsheets."""
