"""To-do and shopping lists."""

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Kind, Matching, Send, Values, with_data
from hearthling.plan import Act, Form, Op

CREATE, DELETE, UPDATE = 1, 2, 4
GET_ITEMS = Call("todo", "get_items", responds=True)


class Todo(Kind):
    domains = ("todo",)
    transparent = True
    lookup = Form.ITEMS
    services = {
        Op.ADD: ("add_item", CREATE),
        Op.COMPLETE: ("update_item", UPDATE),
        Op.REOPEN: ("update_item", UPDATE),
        Op.REMOVE: ("remove_item", DELETE),
        Op.CLEAR: ("remove_item", DELETE),
    }
    asks = (Op.CLEAR,)

    async def perform(self, calls: list[Call], act: Act, send: Send, matching: Matching) -> str:
        if act.op is Op.ADD:
            await send(with_data(calls[0], item=act.text))
            return act.text
        if act.op is Op.CLEAR:
            return await _clear(calls[0], send)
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
        if op is Op.CLEAR:
            return [Act((before.id,), Op.ADD, text=item) for item in text.splitlines()]
        back = {Op.ADD: Op.REMOVE, Op.REMOVE: Op.ADD, Op.COMPLETE: Op.REOPEN, Op.REOPEN: Op.COMPLETE}
        return [Act((before.id,), back[op], text=text)]


async def _clear(remove: Call, send: Send) -> str:
    """Gives the items that were still to do, a line each."""
    if not (items := (await send(GET_ITEMS))["items"]):
        raise Declined("already", "empty")
    await send(with_data(remove, item=[item.get("uid") or item["summary"] for item in items]))
    return "\n".join(item["summary"] for item in items if item["status"] != "completed")
