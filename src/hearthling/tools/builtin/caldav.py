"""Calendars on CalDAV servers, as calendar entities."""

from pydantic import BaseModel, ConfigDict, Field, SecretStr

from hearthling.home.base import EntityProvider
from hearthling.replies.phrasing import listed
from hearthling.settings.servers import Address, host_of
from hearthling.system.web import Web
from hearthling.tools.base import Toolset


class Account(BaseModel):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True, coerce_numbers_to_str=True)

    url: Address
    """The calendar's own address, or the server's if it has one calendar or one of this name."""
    user: str = ""
    password: SecretStr = SecretStr("")
    area: str | None = None
    """An area's id, by which it can be granted apart from the others."""


class Caldav(Toolset):
    about = "use your CalDAV calendars"

    calendars: dict[str, Account] = Field(default={}, max_length=20)
    """By what each is called."""

    def sends(self) -> str:
        hosts = sorted({host_of(account.url) for account in self.calendars.values()})
        return f"the account's password, and the events that you add, to {listed(hosts) or 'its server'}"

    def lacks(self) -> str:
        return "" if self.calendars else "it needs a calendar in [tools.caldav.calendars]"

    def provider(self, web: Web) -> EntityProvider:
        from hearthling.tools.outside.dav import Calendars, Collection

        collections = {
            name: Collection(web, name, each.url, (each.user, each.password.get_secret_value()), each.area)
            for name, each in self.calendars.items()
        }
        return Calendars(collections)
