"""What a language model may be shown, propose and say, for words that the rules did not settle."""
