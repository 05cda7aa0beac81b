"""Adding agendas to an intrigue, and dropping them from a draft."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from rules.core.actions import Play
from rules.core.decisions import Option
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.files import FileModel
from rules.core.inputs import Input
from rules.core.names import Title, count, find
from rules.sigmata.actions import Context
from rules.sigmata.characters.character import AnyCase
from rules.sigmata.intrigue.agendas import MOST_HITS, Agenda, Link
from rules.sigmata.intrigue.intrigue_scene import Intrigue, Remark
from rules.sigmata.scenes.editing import SceneEdit, edited_scene
from rules.sigmata.state import State

MOST_AGENDAS = 12
_REQUIRED = "Required. If any are, only those are needed to win"


def _links(context: Context) -> Iterator[Option[Link]]:
    if isinstance(scene := edited_scene(context), Intrigue) and scene.agendas:
        yield Option("sequential", "Sequential", f"opens after {scene.agendas[-1].title}")
        if scene.can_compete:
            yield Option("competing", "Competing", f"only it or {scene.agendas[-1].title} can prevail")


def _is_investigation(context: Context) -> bool:
    return isinstance(scene := edited_scene(context), Intrigue) and scene.style == "investigation"


class AgendaEntry(FileModel):
    title: Annotated[Title, Input("What it is called")]
    hits: Annotated[int, Field(ge=1, le=MOST_HITS), Input("Hits to fulfil it")]
    link: Annotated[Link | None, AnyCase, Input("How it is linked to the agenda before it", _links)] = None
    finding: Annotated[Remark, Input("What it turns up. Secret until it is fulfilled", when=_is_investigation)] = ""
    required: Annotated[bool, Input(_REQUIRED, when=_is_investigation)] = False

    def add_to(self, scene: Intrigue) -> str:
        """Gives what to announce."""
        if len(scene.agendas) >= MOST_AGENDAS:
            raise RuleError(f"A scene holds {MOST_AGENDAS} agendas at most.")
        if taken := find(self.title, (agenda.title for agenda in scene.agendas)):
            raise RuleError(f"There is already an agenda called {taken}.")
        if self.link and not scene.agendas:
            raise RuleError("A link ties an agenda to the one before it, and this is the first. Leave it out.")
        if self.link == "competing" and not scene.can_compete:
            raise RuleError(f"{scene.agendas[-1].title} is already settled, so nothing can compete with it.")
        ties = {"sequential": ", after", "competing": ", competing with"}
        tie = f"{ties[self.link]} {scene.agendas[-1].title}" if self.link else ""
        scene.agendas.append(
            Agenda(title=self.title, needs=self.hits, link=self.link, finding=self.finding, required=self.required)
        )
        scene.update_only_some()
        return f"New agenda: {self.title}, for {count(self.hits, 'hit')}{tie}."


class AddAgenda(SceneEdit, AgendaEntry):
    def apply(self, state: State, play: Play) -> None:
        scene = self.of_kind(state, play, Intrigue, "Agendas")
        self.announce(state, scene, self.add_to(scene), play)
        if scene.round:  # a private reply keeps the command's options, and so any finding, from the table
            play.note("The table has not heard of any finding, nor whether it is required.", to=RECEIPT)


class DropAgenda(SceneEdit):
    """Only a draft's last, since each agenda is tied to the one before."""

    def apply(self, state: State, play: Play) -> None:
        scene = self.of_kind(state, play, Intrigue, "Agendas")
        if scene.round or not scene.agendas:
            raise RuleError("Only a draft's agendas can be dropped.")
        dropped = scene.agendas.pop()
        scene.update_only_some()
        self.announce(state, scene, f"{dropped.title} is dropped.", play)
