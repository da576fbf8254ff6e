"""Words into a plan: a pure function of the text, the indexed house and the conversation. English is in tables."""
