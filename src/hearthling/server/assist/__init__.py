"""Hearthling inside Home Assistant's Assist: the Wyoming service, and what satellites need beside it."""
