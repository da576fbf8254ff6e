from tests.tools.conftest import results

REFUSAL = "Sorry, I can't help with that."


async def test_with_no_model_a_question_about_the_world_goes_to_the_search_tool(equipped, site):
    site.pages["/search"] = results("It is 8,849 metres high.")
    say = await equipped(search={"url": site.url})
    assert await say("how tall is Mount Everest") == "According to site0.test: It is 8,849 metres high."
    for private in ("what is the pin of my savings account", "book a table for two at the curry house"):
        assert await say(private) == REFUSAL


async def test_nothing_is_searched_for_a_person_without_the_grant_or_with_the_tool_off(equipped, site, say):
    site.pages["/search"] = results("It is 8,849 metres high.")
    guest = await (await equipped(search={"url": site.url})).as_person("guest", ("light", "*"))
    assert [await each("how tall is Mount Everest") for each in (guest, say)] == [REFUSAL] * 2
