"""One person's house, indexed by the words of its names."""
