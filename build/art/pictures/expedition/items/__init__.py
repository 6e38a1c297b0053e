"""What goes in a backpack."""
