"""Things that are only on or off."""

from hearthling.home.kinds.base import Switchable


class Switch(Switchable):
    domains = ("switch", "input_boolean", "siren", "remote", "automation")
