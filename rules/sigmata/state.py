"""Everything that a SIGMATA campaign remembers, and how to find things in it."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, NonNegativeInt

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import Change
from rules.core.names import join, pick
from rules.core.table import Table
from rules.core.transfers.state import HasTransfers
from rules.sigmata.characters.character import Bond, Character
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.evasion.evasion_scene import Evasion
from rules.sigmata.hacks.hack import Hack
from rules.sigmata.intrigue.intrigue_scene import Intrigue
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.turns.tactic_names import Approach
from rules.sigmata.war.coin_and_signal_strength import Pillar
from rules.sigmata.war.state import FactionMission, Phase, War

AnyScene = Annotated[Combat | Evasion | Intrigue, Field(discriminator="kind")]
Igniters = Literal["players", "gm"]
PartisanLoss = Literal["gm-confirms", "at-once"]
MOST_UPS = 9999


class HouseRules(BaseModel):
    reboots: int = 1
    ignition: Igniters = "players"
    partisan_loss: PartisanLoss = "gm-confirms"
    stake: int = 2
    loyalty_die: int = 6
    collateral_casualties: int = 1


class Instruction(BaseModel):
    """Judgement from some level of danger up, and another approach below it."""

    careful_at: int | None
    otherwise: Approach


class Secrets(BaseModel):
    """What only a character's player and the GMs know."""

    ups: NonNegativeInt = 0
    open_ups: int = 0
    """What the table could work out: the awards that it heard of, less the upgrades on the sheet."""
    affinity: str | None = None
    autopilot: Instruction | None = None


class Stoke(BaseModel):
    other: str
    becomes: Bond | None = None


class Invitation(BaseModel):
    """Known only to the two players."""

    id: int
    host: str
    guest: str
    framing: str = ""
    becomes: Bond | None = None
    ensemble: list[str] = []
    """The others who will be asked once this guest agrees."""


class Talk(BaseModel):
    """A conversation in downtime. The first of its members began it."""

    members: list[str]
    stokes: dict[str, Stoke]
    wrapped: bool = False


class Downtime(BaseModel):
    id: int
    talks: list[Talk] = []
    invitations: list[Invitation] = []

    def has_stoked(self, handle: str) -> bool:
        return any(handle in talk.stokes for talk in self.talks)

    def open_talk_between(self, one: str, other: str) -> Talk | None:
        return next((talk for talk in self.talks if not talk.wrapped and {one, other} <= set(talk.members)), None)

    def talk_begun_by(self, host: str) -> Talk | None:
        return next((talk for talk in self.talks if talk.members[0] == host), None)


class Proposal(BaseModel):
    """An argument that has been put to the players."""

    id: int
    draft: int
    title: str
    terms: str
    awaited: list[int]


class Mission(BaseModel):
    id: int
    kind: Phase | FactionMission | Literal["plain", "move", "offensive"] = "plain"
    pillar: Pillar | None = None
    stake: NonNegativeInt = 0
    faction: str | None = None
    node: int | None = None
    scenes: NonNegativeInt = 0
    failed: bool = False
    """It is lost already, whatever happens in its last scenes."""
    waves: NonNegativeInt = 0
    """In a full offensive, how many have come."""
    judged: list[int] = []
    """The fights that have been counted as its waves."""
    repelled: bool = False


class State(HasTransfers):
    characters: dict[str, Character] = {}
    secrets: dict[str, Secrets] = {}
    scenes: list[AnyScene] = []
    """The running scenes, and the last few to end, until their casts move on. Oldest first."""
    drafts: list[AnyScene] = []
    """Known to the GMs alone."""
    played: dict[str, str] = {}
    """The drafts of the last few scenes, by title. Kept as JSON text, so that loading is quick. For the GMs alone."""
    proposal: Proposal | None = None
    unfinished: dict[int, list[dict[str, Any]]] = {}
    """For each player who is making a character, the answers to each step so far. Known to them alone."""
    ballots: dict[str, dict[int, str]] = {}
    """For each open vote, each player's choice."""
    mission: Mission | None = None
    rested: bool = True
    """Whether there has been downtime since the last scene, mission or EyeOps phase."""
    downtime: Downtime | None = None
    hack: Hack = Hack()
    war: War = War()
    house: HouseRules = HouseRules()

    @property
    def active(self) -> list[Character]:
        return [character for character in self.characters.values() if character.status == "active"]

    def in_play(self, table: Table) -> list[Character]:
        """The characters who are not retired or lost, and whose player still has a seat."""
        people = table.people
        return [character for character in self.active if character.player in people]

    @property
    def players(self) -> list[int]:
        return list(dict.fromkeys(character.player for character in self.active))

    @property
    def running(self) -> list[Scene]:
        return [scene for scene in self.scenes if scene.outcome == "open"]

    @property
    def in_scenes(self) -> list[tuple[Scene, Character]]:
        """Each character who is in a running scene, with that scene."""
        return [(scene, character) for scene in self.running for character in self.cast(scene)]

    @property
    def involved_factions(self) -> list[str]:
        """Those with a part in the mission, the EyeOps phase or an unpaid Fallout."""
        keys = [*self.war.fallouts, self.mission.faction if self.mission else None]
        if eyeops := self.war.eyeops:
            keys += [eyeops.faction, *eyeops.checked, *eyeops.offers]
        if picked := self.war.picked_mission:
            keys.append(picked[0])
        return [key for key in keys if key is not None]

    def add_ups(self, character: Character, ups: int, play: Play, cause: str = "") -> None:
        secrets = self.secrets[character.handle]
        before, secrets.ups = secrets.ups, min(MOST_UPS, secrets.ups + ups)
        play.tell(Change(character.handle, "UPs", before, secrets.ups, cause), character.player_and_gms)

    def character(self, typed: str) -> Character:
        return pick(typed, self.characters, "a character in this campaign")

    def character_in_play(self, typed: str, table: Table) -> Character:
        character = self.character(typed)
        if character.status != "active":
            raise RuleError(f"{character.handle} is out of the campaign.")
        if character.player not in table.people:
            raise RuleError(f"{character.handle}'s player has left the table.")
        return character

    def within_reach(self, character: Character, table: Table) -> list[Character]:
        """The others in the same scene. For someone in no scene, the others who are in none."""
        scene = self.scene_of(character)
        return [each for each in self.in_play(table) if each is not character and self.scene_of(each) is scene]

    def played_by(self, player: int) -> list[Character]:
        return [character for character in self.active if character.player == player]

    def cast(self, scene: Scene) -> list[Character]:
        return [self.characters[handle] for handle in scene.cast]

    def took_part(self, scene: Scene) -> list[Character]:
        """The cast, and those who were benched from it and may be back."""
        return [character for character in self.characters.values() if character.in_scene.scene == scene.id]

    def would_be_cast(self, draft: Scene, table: Table) -> list[Character]:
        return [each for each in self.in_play(table) if not self.scene_of(each) and each.handle not in draft.benched]

    def label(self, text: str, scene: Scene) -> str:
        """For a button that every running scene has. In a split party, it says which scene it is for."""
        return f"{text} ({scene.title})" if len(self.running) > 1 else text

    def present(self, scene: Scene) -> list[Character]:
        """Those of the cast who still take danger and turns."""
        return [character for character in self.cast(scene) if scene.is_still_in(character)]

    def scene_of(self, character: Character) -> Scene | None:
        for scene in self.scenes:
            if scene.outcome == "open" and character.handle in scene.cast:
                return scene
        return None

    def latest_scene(self, channel: int | None) -> Scene | None:
        here = [scene for scene in self.scenes if scene.channel == channel]
        return next(reversed(here or self.running or self.scenes), None)

    def running_scene(self, channel: int | None, scene_id: int | None = None) -> Scene:
        """The scene that a button names, or else the one that a command from this channel means."""
        scenes = [scene for scene in self.running if scene_id in (None, scene.id)]
        if scene := scene_here_or_only(scenes, channel):
            return scene
        raise RuleError("No scene is running. A GM sets one up with /scene and begins it with /scene start.")


def scene_here_or_only(scenes: Sequence[Scene], channel: int | None) -> Scene | None:
    """The scene in this channel, or else the only one."""
    found = [scene for scene in scenes if scene.channel == channel] or scenes
    if len(found) > 1:
        titles = join((scene.title for scene in found), "or")
        raise RuleError(f"Do you mean {titles}? Use the command in that scene's channel, or a button from /turn.")
    return found[0] if found else None
