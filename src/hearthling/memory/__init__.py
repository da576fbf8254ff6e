"""What is kept of each person: lasting facts, and past conversations. Every query names the person."""
