"""Results into words. Nothing here reaches the house or the network, and no logic reads what is made here."""
