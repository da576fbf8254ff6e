"""Hands-free conversation. The way in is `start.open_conversation`.

Sound goes from the `bus` through `echo` and `activity` to a `turn`. The `conversation` moves through `states`, and its
`reply` goes back through the `speaker`.
"""
