"""TOML in, checked tables and text out."""
