"""Setting SIGMATA situations up in a line or two."""

import yaml

from cogs.sigmata import GAME
from rules.core.decisions import Box, mark
from rules.sigmata.characters.character_file import CharacterFile
from rules.sigmata.characters.roster import AddCharacter
from rules.sigmata.characters.upgrades import BuyUpgrade
from rules.sigmata.combat.adding_threats import AddThreat
from rules.sigmata.combat.capturing_ordnance import Grant
from rules.sigmata.combat.ordnance import Piece
from rules.sigmata.combat.reinforcements import Reinforce
from rules.sigmata.intrigue.adding_agendas import AddAgenda
from rules.sigmata.relationships.choosing import SetRelationship
from rules.sigmata.scenes.drafts import DraftCombat, DraftEvasion, DraftIntrigue
from rules.sigmata.scenes.rounds import NextRound
from rules.sigmata.scenes.starting import Start
from rules.sigmata.turns.turn import Roll
from tests.support.discord_table import SCENES
from tests.support.tabletop import ANA, BEN, CAL, GM, HOME, Tabletop

# Faces that every die has, by the successes they come to.
DICE = {n: [6] * n + [2] * (5 - n) if n >= 0 else [1] * -n + [2] * (5 + n) for n in range(-5, 6)}
NO_GEAR = {"peripherals": [], "libraries": []}
_FILES = {name: yaml.safe_load((SCENES / f"{name}.yaml").read_text()) for name in ("bl3nd3r", "wren")}


def file_of(name, **changes):
    return _FILES[name] | changes


def soldier(name, danger=0, **more):
    return {"kind": "infantry", "name": name, "danger": danger, **more}


class Arm(Grant):
    def apply(self, state, play):
        state.characters[self.character].ordnance.append(Piece(weapon=self.weapon))
        play.note("Armed.")


class Sigmata(Tabletop):
    """Ana plays the Receiver Bl3nd3r, and Ben the Partisan Wren. Keywords change a sheet, legally or not."""

    def __init__(self, bl3nd3r=None, wren=None, seed=0):
        super().__init__(GAME, seed)
        self.add(ANA, "bl3nd3r", **bl3nd3r or {})
        self.add(BEN, "wren", **wren or {})

    def do(self, actor, action, dice=None, channel=HOME):
        self.upgraded = [action.who] if isinstance(action, BuyUpgrade) else []
        return super().do(actor, action, dice, channel)

    def _visible(self, campaign, viewer):
        """An upgrade, or its undo, is told to nobody else, but it does show on that one sheet."""
        view, *rest = super()._visible(campaign, viewer)
        sheets = {handle: each for handle, each in view.characters.items() if handle not in self.upgraded}
        return view.model_copy(update={"characters": sheets}), *rest

    def add(self, player, file, **changes):
        self.do(player, AddCharacter(sheet=CharacterFile.model_validate(file_of(file)).model_copy(update=changes)))
        return self

    def with_kit(self, **changes):
        """Cal joins with a second Partisan, Kit."""
        return self.add(CAL, "wren", handle="Kit", **changes)

    def relate(self, holder, kind, other):
        self.do(self.state.characters[holder].player, SetRelationship(who=holder, other=other, kind=kind))
        return self

    def combat(self, danger=0, count=4):
        self.do(GM, DraftCombat(title="Fight"))
        self.do(GM, AddThreat(kind="infantry", name="Guard", danger=danger, count=count))
        return self.start()

    def fight(self, *threats, support=(), **arms):
        """Each threat is what /scene threat takes. Keywords arm characters, with weapons that need not be portable."""
        self.do(GM, DraftCombat(title="Fight"))
        for threat in threats:
            self.do(GM, AddThreat(**threat))
        for kind in support:
            self.do(GM, Reinforce(kind=kind))
        for handle, weapons in arms.items():
            for weapon in weapons.split():
                self.do(GM, Arm(character=handle, weapon=weapon))
        return self.start()

    @property
    def offered(self):
        """The buttons on the last public result."""
        return [button.label for _, post in self.messages.public for button in post.buttons]

    def least_effort(self, form):
        """A form as it is sent with nothing changed but what it insists on."""
        written = {}
        for part in form.boxes:
            if isinstance(part, Box):
                written[part.key] = part.value or ("Text" if part.required else "")
            else:
                picked = [each for each in part.options if each.value in (part.chosen or ())]
                written[part.key] = " ".join(mark(each.label) for each in picked or part.options[: int(part.required)])
        return written

    def damage(self, *names):
        return [self[f"scene.threats.{name}.damage"] for name in names]

    def dangers(self):
        return [self.of(handle, "danger") for handle in self.state.characters]

    def evasion(self, alarm=0, navpoints=("Fence", "Yard", "Vault")):
        self.do(GM, DraftEvasion(title="Run", alarm=alarm, navpoints=list(navpoints)))
        return self.start()

    def intrigue(self, *agendas, pressure=0):
        self.do(GM, DraftIntrigue(title="Talk", pressure=pressure))
        for title, hits, link in agendas or [("Deal", 5, None)]:
            self.do(GM, AddAgenda(title=title, hits=hits, link=link))
        return self.start()

    def start(self):
        self.do(GM, Start())
        return self

    def roll(self, handle, tactic, dice, ammo=(), **options):
        """`dice` is the faces, or just the number of successes."""
        faces = [*(DICE[dice] if isinstance(dice, int) else dice), *ammo]
        return self.do(self.state.characters[handle].player, Roll(who=handle, tactic=tactic, **options), faces)

    def next_round(self, *dice):
        return self.do(GM, NextRound(skip=True), list(dice))

    def danger(self, **levels):
        for handle, level in levels.items():
            self[f"characters.{handle}.danger"] = level
        return self

    def of(self, handle, field):
        return self[f"characters.{handle}.{field}"]
