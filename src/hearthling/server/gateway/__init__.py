"""The OpenAI-style gateway: the whole assistant, or one model alone."""
