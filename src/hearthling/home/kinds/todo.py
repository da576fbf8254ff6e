"""To-do and shopping lists."""

from collections.abc import Iterable

from anyascii import anyascii
from rapidfuzz import fuzz, utils

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Kind, Send, Values, with_data
from hearthling.plan import Act, Form, Op

CREATE, DELETE, UPDATE = 1, 2, 4
GET_ITEMS = Call("todo", "get_items", responds=True)
SAME_ITEM_SCORE = 85


def matching(spoken: str, titles: Iterable[str]) -> list[str]:
    """The titles that these words mean: the same words, else a near spelling, else those that hold all the words."""

    def words(text: str) -> set[str]:
        return {word.removesuffix("s") for word in utils.default_process(anyascii(text)).split()} - {
            "the",
            "a",
            "my",
            "some",
            "",
        }

    wanted, titles = words(spoken), list(dict.fromkeys(titles))
    return (
        [title for title in titles if words(title) == wanted]
        or [title for title in titles if wanted and wanted <= words(title)]
        or [title for title in titles if _near(spoken, title)]
    )


def _near(spoken: str, title: str) -> bool:
    same_digits = [c for c in spoken if c.isdigit()] == [c for c in title if c.isdigit()]
    return same_digits and fuzz.ratio(spoken, title, processor=utils.default_process) >= SAME_ITEM_SCORE


class Todo(Kind):
    domains = ("todo",)
    transparent = True
    lookup = Form.ITEMS
    services = {
        Op.ADD: ("add_item", CREATE),
        Op.COMPLETE: ("update_item", UPDATE),
        Op.REOPEN: ("update_item", UPDATE),
        Op.REMOVE: ("remove_item", DELETE),
    }

    async def perform(self, calls: list[Call], act: Act, send: Send) -> str:
        if act.op is Op.ADD:
            await send(with_data(calls[0], item=act.text))
            return act.text
        wrong_status = {Op.COMPLETE: "completed", Op.REOPEN: "needs_action"}.get(act.op)
        items = {i["summary"]: i for i in (await send(GET_ITEMS))["items"] if i["status"] != wrong_status}
        found = matching(act.text, items)
        if len(found) != 1:
            raise Declined("several_items", " or ".join(found)) if found else Declined("no_such_item", act.text)
        status = {"status": wrong_status} if wrong_status else {}
        await send(with_data(calls[0], item=items[found[0]].get("uid") or found[0], **status))
        return found[0]

    def describe_to_model(self, entity: Entity, degrees: str) -> str:
        return "a list"

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        back = {Op.ADD: Op.REMOVE, Op.REMOVE: Op.ADD, Op.COMPLETE: Op.REOPEN, Op.REOPEN: Op.COMPLETE}
        return [Act((before.id,), back[op], text=text)]
