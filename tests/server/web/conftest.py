import shutil

import numpy as np
import pytest
from playwright.async_api import async_playwright, expect

from hearthling.settings import Settings
from hearthling.voice import audio
from hearthling.voice.speech.piper import DEFAULT_VOICE, Voice

PASSWORD = "a long enough password"
PHONE = {"width": 390, "height": 844}
expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def microphone(tmp_path_factory):
    """What the browser's microphone hears."""
    said = Voice(DEFAULT_VOICE, Settings().models_dir).render("Turn off the bed light.", noise=0, rhythm_noise=0)
    path = tmp_path_factory.mktemp("microphone") / "said.wav"
    path.write_bytes(audio.encode(audio.Sound.from_floats(np.pad(said.floats(), 16_000))))
    return path


@pytest.fixture
async def visit(microphone):
    """Opens a server's page on a phone. A script's error, or a request to another address, fails the test."""
    flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={microphone}%noloop"]
    faults = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)

        async def open_page(server, name=None):
            page = await (await browser.new_context(viewport=PHONE, permissions=["microphone"])).new_page()
            page.on("pageerror", faults.append)
            page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
            page.on("request", lambda request: server.origin in request.url or faults.append(request.url))
            await page.goto(server.origin)
            if name:
                await submit(page, "Sign in", Name=name, Password=PASSWORD)
                await expect(page.get_by_role("heading", name="Talk")).to_be_visible()
            return page

        yield open_page
        await browser.close()
    assert not faults


async def submit(page, button, **fields):
    for label, value in fields.items():
        await page.get_by_label(label.replace("_", " "), exact=True).fill(value)
    await page.get_by_role("button", name=button, exact=True).click()


async def go(page, *links):
    for link in links:
        await page.get_by_role("link", name=link, exact=True).click()
