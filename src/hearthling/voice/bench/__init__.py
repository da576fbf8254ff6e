"""`hearthling bench voice`: the real conversation and a stock stack, side by side in a simulated room."""
