"""Plan to Result."""
