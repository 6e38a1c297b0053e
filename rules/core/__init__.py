"""What every game shares: the contract, random streams, formulas and table annotations."""
