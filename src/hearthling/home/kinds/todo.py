"""To-do and shopping lists."""

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Kind, Matching, Send, Values, with_data
from hearthling.plan import Act, Form, Op

CREATE, DELETE, UPDATE = 1, 2, 4
_ARTICLES = ("a", "an", "the", "some")
GET_ITEMS = Call("todo", "get_items", responds=True)


def _is_same(title: str, other: str) -> bool:
    """ "Milk" is not "oat milk", but "an egg" is "Eggs"."""
    one, two = ([w.removesuffix("s") for w in each.casefold().split() if w not in _ARTICLES] for each in (title, other))
    return one == two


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
        Op.CLEAR_TICKED: ("remove_completed_items", DELETE),
    }
    asks = (Op.CLEAR,)

    async def perform(self, calls: list[Call], act: Act, send: Send, matching: Matching) -> str:
        if act.op is Op.CLEAR:
            return await _clear(calls[0], send)
        rows = (await send(GET_ITEMS))["items"]
        waiting, ticked = (
            {r["summary"]: r for r in rows if (r["status"] == "completed") is done} for done in (False, True)
        )
        if act.op is Op.CLEAR_TICKED:
            if not ticked:
                raise Declined("none_ticked")
            await send(calls[0])
            return "\n".join(title for title in ticked if title not in waiting)
        if act.op is Op.ADD:
            if there := next((title for title in waiting if _is_same(title, act.text)), None):
                raise Declined("is_there", there)
            await send(with_data(calls[0], item=act.text))
            return act.text
        items = {Op.COMPLETE: waiting, Op.REOPEN: ticked}.get(act.op, ticked | waiting)
        found = matching(act.text, items)
        if not found and act.op is Op.COMPLETE and (done := matching(act.text, ticked)):
            raise Declined("is_ticked", done[0])
        if len(found) > 1:  # what was ticked off long ago is seldom meant
            found = [title for title in found if title in waiting] or found
        if len(found) != 1:
            raise Declined("several_items", " or ".join(found)) if found else Declined("no_such_item", act.text)
        status = {Op.COMPLETE: {"status": "completed"}, Op.REOPEN: {"status": "needs_action"}}.get(act.op, {})
        await send(with_data(calls[0], item=items[found[0]].get("uid") or found[0], **status))
        return found[0]

    def describe_to_model(self, entity: Entity, degrees: str) -> str:
        return "a list"

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        if op is Op.CLEAR:
            return [Act((before.id,), Op.ADD, text=item) for item in text.splitlines()]
        if op is Op.CLEAR_TICKED:
            return [Act((before.id,), each, text=item) for item in text.splitlines() for each in (Op.ADD, Op.COMPLETE)]
        back = {Op.ADD: Op.REMOVE, Op.REMOVE: Op.ADD, Op.COMPLETE: Op.REOPEN, Op.REOPEN: Op.COMPLETE}
        return [Act((before.id,), back[op], text=text)]


async def _clear(remove: Call, send: Send) -> str:
    """Gives the items that were still to do, a line each."""
    if not (items := (await send(GET_ITEMS))["items"]):
        raise Declined("already", "empty")
    await send(with_data(remove, item=[item.get("uid") or item["summary"] for item in items]))
    return "\n".join(item["summary"] for item in items if item["status"] != "completed")
