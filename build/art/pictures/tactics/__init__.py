"""The Field: officers, equipment, terrain and counters."""
