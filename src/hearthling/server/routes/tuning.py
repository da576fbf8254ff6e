"""Judging replies as training data, and for admins the tuned models."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from hearthling.assistant.review import Behind, Review, Verdict
from hearthling.llm.catalogue import choices
from hearthling.llm.registry import Registry, Tally
from hearthling.server.guard import AdminOnly, ApiRequest, Label, SignedIn
from hearthling.server.routes.history import LARGEST_ID
from hearthling.tuning.config import CONFIG_FILE
from hearthling.tuning.drift import changes_since
from hearthling.tuning.promotion import roll_back
from hearthling.tuning.stages import require_libraries

router = APIRouter(route_class=SignedIn, tags=["tuning"])
_admin = APIRouter(route_class=AdminOnly, prefix="/admin/tuning", tags=["tuning"])

TurnId = Annotated[int, Path(ge=0, le=LARGEST_ID)]


class Judgement(BaseModel):
    verdict: Verdict
    correction: Annotated[str, Field(max_length=4000)] = ""


class TunedModel(BaseModel):
    name: str
    base: str
    made: str
    is_planner: bool
    scores: Tally | None
    changes: list[str]
    """To the tools, since it learnt them."""


class Tuning(BaseModel):
    models: list[TunedModel]
    approved: int
    running: bool
    progress: list[str]


class Retrain(BaseModel):
    like: Label | None = None
    """A tuned model, whose settings are used again."""


@router.get("/history/{turn}/calls")
async def calls(api: ApiRequest, turn: TurnId) -> Behind:
    """The calls behind a reply, and how they were judged."""
    return await (await Review.of(api.assistant, api.caller.account, turn=turn)).behind()


@router.put("/history/{turn}/calls")
async def judge(api: ApiRequest, turn: TurnId, given: Judgement) -> Behind:
    """Approve, correct or reject them as training data."""
    review = await Review.of(api.assistant, api.caller.account, turn=turn)
    await review.judge(given.verdict, given.correction)
    return await review.behind()


@_admin.get("")
async def tuning(api: ApiRequest) -> Tuning:
    assistant, run = api.runtime.parts.assistant, api.runtime.retraining
    registry, planner = Registry(assistant.settings.data_dir), choices(assistant.settings).get("planner")
    models = [
        TunedModel(
            **tuned.model_dump(include={"name", "base", "made"}),
            is_planner=tuned.name == planner,
            scores=tuned.own.total if tuned.own else None,
            changes=await changes_since(tuned, assistant),
        )
        for tuned in await asyncio.to_thread(lambda: list(map(registry.get, registry.names())))
    ]
    approved = len(await assistant.examples.approved())
    return Tuning(models=models, approved=approved, running=run.running, progress=list(run.lines))


@_admin.post("", status_code=202)
async def retrain(api: ApiRequest, wanted: Retrain) -> Tuning:
    """Start `hearthling tune run`. If the model earns the planner's place, it takes it at once."""
    registry, runtime = Registry(api.assistant.settings.data_dir), api.runtime
    await asyncio.to_thread(require_libraries)
    like = [await asyncio.to_thread(registry.get, wanted.like)] if wanted.like else []

    async def take_up() -> None:
        async with runtime.changing:
            await runtime.reopen()

    api.runtime.retraining.start([str(registry.root.absolute() / tuned.name / CONFIG_FILE) for tuned in like], take_up)
    return await tuning(api)


@_admin.delete("")
async def stop(api: ApiRequest) -> Tuning:
    """The next run goes on where this one was."""
    await api.runtime.retraining.stop()
    return await tuning(api)


@_admin.post("/rollback")
async def rollback(api: ApiRequest) -> Tuning:
    async with api.runtime.changing:
        await asyncio.to_thread(roll_back, api.runtime.settings)
        await api.runtime.reopen()
    return await tuning(api)


router.include_router(_admin)
