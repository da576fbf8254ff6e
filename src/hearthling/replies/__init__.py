"""Facts into plain sentences. Nothing here changes the house."""
