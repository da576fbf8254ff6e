"""Cuts a sentence into clauses, and says what type each is."""
