"""The forecast, from whichever weather entity the house has."""

from datetime import timedelta

from pydantic import Field

from hearthling.plan import Form, Read, Step
from hearthling.tools.base import CannotDo, Kit, Tool, Toolset
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.tagging.words import tag
from hearthling.understand.lexicon.tokens import tokenize
from hearthling.understand.moments import period

FEW_HOURS = 6
_ASKING = "(what is|how is|give me|tell me|read me|what will|what does)"
_AHEAD = "(for|in|over|during) the (next|coming)"
_OUTLOOK = (
    f"{_ASKING} the (weather|forecast) (be|be like|like|look like|looking like|doing|)",
    "(will it|is it going to) {sky:rain|snow}",
)


class Weather(Toolset):
    about = "tell the weather"
    for_everybody = True


class Forecast(Tool):
    """Tell the weather now, or the forecast."""

    when: str = Field(
        default="", max_length=100, description='As spoken: "tomorrow", "this afternoon", "this week". Left out, now.'
    )

    async def settle(self, kit: Kit) -> Step:
        rest, wanted = take_time(tag(tokenize(self.when), kit.index))
        if rest and self.when.casefold() != "now":
            raise CannotDo(f'I didn\'t follow the time "{self.when}".')
        start, end = period(wanted, kit.now) if wanted else (None, None)
        return Read(Form.WEATHER, _station(kit), start=start, end=end)


class HourlyForecast(Tool):
    """Tell the weather for the next hours."""

    phrases = (
        f"{_ASKING} the (hourly|hour by hour) (weather|forecast|weather forecast)",
        "hourly (weather|forecast|weather forecast)",
        *(f"{asking} {_AHEAD} {span}" for asking in _OUTLOOK for span in ("{hours} hours", "{hours:hour}")),
    )

    hours: str = Field(default="few", max_length=40, description='How many, such as "3".')
    sky: str = Field(default="", pattern="^(rain|snow|)$")

    async def settle(self, kit: Kit) -> Step:
        count = [token for token in tokenize(self.hours) if token.text != "of"]
        hours = (
            {"few": FEW_HOURS, "couple": 2, "hour": 1}.get(count[0].text, count[0].number) if len(count) == 1 else None
        )
        if not hours or hours <= 0:
            raise CannotDo("Say for how many hours.")
        end = kit.now + timedelta(hours=min(hours, 7 * 24))
        return Read(Form.WEATHER, _station(kit), text=self.sky, start=kit.now, end=end)


def _station(kit: Kit) -> tuple[str, ...]:
    if stations := kit.index.sorted(kit.index.of_kind["weather"]):
        return (stations[0].id,)
    raise CannotDo("I couldn't find a weather service in this home.")
