"""The demo home's helpers and scripts."""

from datetime import UTC, datetime, timedelta

from hearthling.home.demo.devices import Device, Fields


class Number(Device):
    at_first = {"state": 0}

    def set_value(self, value: float | str) -> None:
        self.values["state"] = value

    def reset(self) -> None:
        self.values["state"] = 0


class Select(Device):
    def select_option(self, option: str) -> None:
        self.values["state"] = option


class Moment(Device):
    def set_datetime(self, date: str = "", time: str = "") -> None:
        self.values["state"] = f"{date} {time}".strip()


class Timer(Device):
    at_first = {"state": "idle", "seconds": 300}

    def own_attributes(self) -> Fields:
        left = timedelta(seconds=self.values["seconds"])
        return {"finishes_at": (datetime.now(UTC) + left).isoformat(), "remaining": str(left)}

    def start(self, duration: int = 0) -> None:
        self.values |= {"state": "active", "seconds": duration or self.values["seconds"]}

    def pause(self) -> None:
        self.values["state"] = "paused"

    def cancel(self) -> None:
        self.values["state"] = "idle"

    finish = cancel


class Script(Device):
    """It keeps the values of its last run, and gives its `answer` if it has one."""

    at_first = {"runs": 0}

    def turn_on(self, variables: Fields | None = None) -> None:
        self.values |= {"runs": self.values["runs"] + 1} | ({"given": variables} if variables else {})

    def run_and_respond(self, service: str, data: Fields) -> Fields:
        self.turn_on(data)
        return {"text": self.spec["answer"]}


HELPERS: dict[str, type[Device]] = {
    **dict.fromkeys(("number", "input_number", "counter", "text", "input_text"), Number),
    **dict.fromkeys(("select", "input_select"), Select),
    "input_datetime": Moment,
    "timer": Timer,
    "script": Script,
}
