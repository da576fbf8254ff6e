"""The parts that any skill's clause may hold: mentions, times and restarts."""
