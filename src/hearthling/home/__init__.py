"""The house: what is in it, what each kind of device can do, and the link to it."""
