"""Writes the JSON Schemas and the content reference from the classes that load the content."""
