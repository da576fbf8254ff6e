import pytest

from hearthling.settings import Settings


@pytest.fixture(scope="session")
def configured(models_dir):
    """Settings whose recognition and synthesis both have these values, or each its own."""

    def make(recognition=(), synthesis=(), folder=models_dir, **both):
        speech = {"recognition": both | dict(recognition), "synthesis": both | dict(synthesis)}
        return Settings(speech=speech).model_copy(update={"models_dir": folder})

    return make
