"""Asks a language model about what the resolver did not settle. The model proposes, and decides nothing."""
