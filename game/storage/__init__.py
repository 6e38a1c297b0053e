"""Saves, settings and the profile: versioned, and safe against a crash at any moment."""
