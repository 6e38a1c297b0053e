"""Pictures for the first phase's dilemmas and for the story cards."""
