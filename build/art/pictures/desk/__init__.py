"""The Desk's pictures."""
