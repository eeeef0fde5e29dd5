"""The style kit that every workbook is built with."""
