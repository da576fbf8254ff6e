"""The built-in demo home, for tests that say things to it."""

from importlib.resources import files

from tests.support.rounds import load

DEMO = load(files("hearthling.home.demo") / "home.yaml")
