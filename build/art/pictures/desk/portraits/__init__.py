"""The council's members, as busts that fit an arch 100 wide."""
