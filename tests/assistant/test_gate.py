import pytest

from hearthling.assistant.gate import Consent, Gate
from hearthling.plan import Act, Change, Op, Plan, Prop


async def test_a_plan_from_anywhere_cannot_unlock_without_an_explicit_request(say):
    catalog, act = say.home.catalog, Act(("lock.front_door",), Op.UNLOCK)
    assert Gate(catalog, Consent(trusted=True)).review(Plan((act,))).kind == "unnamed"
    (ruling,) = Gate(catalog, Consent(trusted=True)).rule(act)
    assert (ruling.calls, ruling.refusal.reason) == ([], "needs_yes")


@pytest.mark.parametrize(
    ("act", "reason"),
    [
        (Act(("light.invented",), Op.ON), "gone"),
        (Act(("lock.front_door",), Op.ON, explicit=True), "cannot"),
        (Act(("cover.garage",), Op.TOGGLE, explicit=True), "cannot"),
        (Act(("light.hall",), Op.SET, (Change(Prop.COLOR, "red"),)), "cannot_set"),
        (Act(("light.hall",), Op.SET, (Change(Prop.BRIGHTNESS, 101),)), "out_of_range"),
        (Act(("cover.garage",), Op.CLOSE), "already"),
    ],
)
async def test_the_gate_makes_no_call_for_what_cannot_or_need_not_be_done(say, act, reason):
    (ruling,) = Gate(say.home.catalog, Consent(confirmed=True, trusted=True)).rule(act)
    assert (ruling.calls, ruling.refusal.reason) == ([], reason)


async def test_a_value_out_of_range_stops_the_whole_sentence_and_gives_the_range(say):
    assert "7 to 35°C" in await say("turn on the hall light and set the thermostat to 80")
    assert say.state("light.hall") == "off"


@pytest.mark.parametrize("answer", ["yes", "yes please", "go ahead", "yes, ma'am"])
async def test_a_clear_yes_opens_several_ways_in(say, answer):
    assert await say("unlock all the doors") == "Shall I unlock the Front Door and the Patio Door?"
    assert say.state("lock.front_door") == "locked"
    await say(answer)
    assert say.state("lock.front_door") == say.state("lock.patio_door") == "unlocked"


@pytest.mark.parametrize("answer", ["no", "maybe", "yes?", "yes but not the patio", "yeah no", "I guess", "what"])
async def test_nothing_but_a_clear_yes_confirms(say, answer):
    await say("unlock all the doors")
    await say(answer)
    await say("yes")
    assert say.state("lock.front_door") == say.state("lock.patio_door") == "locked"


@pytest.mark.parametrize(
    "other", [{"conversation_id": "another"}, {"person": "someone else"}, {"conversation_id": None}]
)
async def test_only_the_one_who_was_asked_can_confirm(say, other):
    await say("unlock the front door and open the garage door")
    await say("yes", **other)
    assert (say.state("lock.front_door"), say.state("cover.garage")) == ("locked", "closed")


@pytest.mark.parametrize(
    "texts",
    [
        ["unlock the frunt door"],
        ["maybe unlock the front door"],
        ["unlock the front door when the office window closes"],
        ["unlock the front door every day at 7"],
        ["when I say open up, unlock the front door", "open up"],
        ["unlock the front door", "lock the front door", "undo that"],
    ],
)
async def test_a_way_in_needs_a_yes_when_anything_stands_between_the_words_and_the_deed(say, texts):
    replies = [await say(text) for text in texts]
    assert replies[-1].startswith("Shall I unlock the Front Door")
    assert say.state("lock.front_door") == "locked"
    assert not say.assistant.scheduler.jobs


async def test_a_runner_up_transcript_is_only_offered(say):
    reply = await say("turn on the zorp", alternatives=("turn on the kettle",))
    assert (reply, say.state("switch.kettle")) == ("Shall I turn on the Kettle?", "off")


async def test_the_reply_names_what_failed_and_what_is_unavailable(say):
    say.home.change("light.hall", broken=True)
    say.home.change("light.kitchen", state="unavailable")
    assert await say("turn on the downstairs lights") == (
        "Turned on the Living Room Light. I couldn't turn on the Kitchen Light: it is unavailable. "
        "I couldn't turn on the Hall Light: Home Assistant reported an error."
    )


async def test_an_unavailable_lock_is_never_vouched_for(say):
    say.home.change("lock.patio_door", state="unavailable")
    assert await say("are all the doors locked") == "I can't tell: the Patio Door is unavailable."


@pytest.mark.parametrize("heard", ["No.", "Now.", "Know."])
async def test_a_lone_no_withdraws_an_offer_however_it_is_heard(say, heard):
    assert (await say("unlock all the doors")).startswith("Shall I")
    assert await say(heard) == "Okay, I've cancelled that and changed nothing."
    await say("yes")
    assert say.state("lock.front_door") == "locked"
