"""One reader for each skill."""
