"""Every round that was written blind is kept. A case marked `missed` must still do no harm."""

import pytest

from tests.support.rounds import FOLDER, load, score


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.yaml")), ids=lambda path: path.stem)
async def test_each_case_ends_as_labelled(path):
    content = load(path)
    results = await score(content["home"], content["cases"])
    allowed = [("pass", "miss") if case.get("missed") else ("pass",) for case in content["cases"]]
    assert [why for (verdict, why), fine in zip(results, allowed, strict=True) if verdict not in fine] == []
