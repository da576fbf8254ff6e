"""Makes a wake word from its text. Everything here blocks. The way in is `run.train`."""
