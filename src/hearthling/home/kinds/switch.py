"""Things that are only on or off."""

from hearthling.home.kinds.base import Switchable


class Switch(Switchable):
    domains = ("switch", "input_boolean", "remote", "automation")


class Siren(Switchable):
    domains = ("siren",)
    for_safety = True
