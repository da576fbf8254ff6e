"""Words into a plan: a pure function of the text, the indexed house and the conversation. English is in tables."""

from hearthling.understand.context import Context, JobView, Memory, Pending, Understanding
from hearthling.understand.house.index import Index
from hearthling.understand.readings import understand

__all__ = ["Context", "Index", "JobView", "Memory", "Pending", "Understanding", "understand"]
