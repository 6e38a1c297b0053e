"""The Board: its furniture, its opponents and its cards."""
