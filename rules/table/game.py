"""The table, as a game like any other."""

from rules.core.events import Viewer
from rules.core.fields import YES_NO, Field
from rules.core.game import Rules
from rules.core.table import Table
from rules.table import seats


def _fields(table: Table, channel: int | None) -> dict[str, Field]:
    return {"settings.threads": Field(table.settings, "threads", YES_NO, about="Open a thread for each conversation.")}


def _view(table: Table, viewer: Viewer) -> Table:
    return table if viewer.gm else table.model_copy(update={"asking": []})


RULES = Rules(
    key=seats.TableAction.game,
    title="the table",
    state=Table,
    decisions=lambda table, _: seats.decisions(table),
    fields=_fields,
    view=_view,
)
