"""English words with no house: tokens, and the tables of what words mean."""
