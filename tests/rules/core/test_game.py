from dataclasses import replace

import pytest

from rules.core.errors import RuleError
from rules.table.game import RULES


def test_a_stored_state_goes_through_each_later_upgrade():
    rules = replace(RULES, upgrades=[lambda data: {"label": data["title"]}, lambda data: {"name": data["label"]}])
    assert [rules.load(n, f'{{"{key}": "x"}}').name for n, key in enumerate(["title", "label", "name"], 1)] == ["x"] * 3


def test_a_state_from_a_newer_release_is_refused():
    with pytest.raises(RuleError, match="newer Repeater"):
        RULES.load(RULES.format + 1, "{}")
