"""Every play script in tests/scenes."""

import pytest

from tests.support.discord_table import SCENES


@pytest.mark.parametrize("name", sorted(str(path.relative_to(SCENES)) for path in SCENES.rglob("*.play")))
async def test_script_goes_as_it_expects(table, name):
    await table.include(name)
    assert not table.server.faults()
