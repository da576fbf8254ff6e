"""Words into a plan: a pure function of the text, the indexed house and the conversation. English is in tables."""

from hearthling.language.context import Context, JobView, Memory, Pending, Understanding
from hearthling.language.index import Index
from hearthling.language.resolver import understand

__all__ = ["Context", "Index", "JobView", "Memory", "Pending", "Understanding", "understand"]
