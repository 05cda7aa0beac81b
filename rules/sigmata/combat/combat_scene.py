"""A combat scene: the threats attack each round, until the characters' hits have neutralized them all."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel

from rules.core.actions import Play
from rules.core.names import find
from rules.sigmata.characters.character import SceneState
from rules.sigmata.combat.ordnance import ORDNANCE, Piece, Shot, able_to_hurt
from rules.sigmata.combat.tear_gas import SceneWithTearGas
from rules.sigmata.combat.threats import Threat
from rules.sigmata.combat.threats_using_ordnance import Attack, strike
from rules.sigmata.scenes.scene import Cast, TargetEffect

Support = Literal["sniper", "fireteam", "artillery", "medic", "leader", "resupply"]


class Reinforcement(BaseModel):
    kind: Support
    tapped: bool = False


class Strike(NamedTuple):
    threat: str
    attack: Attack
    dealt: dict[str, int]


class Combat(SceneWithTearGas):
    kind: Literal["combat"] = "combat"
    reinforcements: list[Reinforcement] = []
    fired: list[str] = []
    """The machine guns that the players have used this round."""

    def ready(self, kind: Support) -> Reinforcement | None:
        return next((each for each in self.reinforcements if each.kind == kind and not each.tapped), None)

    def as_players_see(self) -> Self:
        aimed = {name: each for name, each in self.threats.items() if each.aim or each.attack}
        unaimed = {name: each.model_copy(update={"aim": [], "attack": None}) for name, each in aimed.items()}
        return self.model_copy(update={"threats": self.threats | unaimed})

    def lacks(self) -> str | None:
        return None if self.threats else "a threat, with /scene threat or /scene opposition"

    def goal_met(self, cast: Cast) -> bool:
        return not self.standing

    def add_round_danger(self, cast: Cast, play: Play) -> list[Strike]:
        self.fired = []
        for reinforcement in self.reinforcements:
            reinforcement.tapped = False
        taken, strikes = self.add_gas_danger(cast, play), []
        for threat in self.standing:
            if attack := threat.next_attack:
                dealt = self._attack(threat, attack, cast, taken, play)
                taken.update(dealt)
                strikes.append(Strike(threat.name, attack, dealt))
            threat.provoked, threat.lasered = 0, False
        return strikes

    def _attack(self, threat: Threat, attack: Attack, cast: Cast, taken: Counter[str], play: Play) -> dict[str, int]:
        """It goes for those that a GM has aimed it at, and then for whoever has taken least danger this round."""
        aimed = {handle: n for n, handle in enumerate(threat.aim)}
        in_order = sorted(cast, key=lambda each: (aimed.get(each.handle, len(aimed)), taken[each.handle]))
        ordnance = ORDNANCE.get(attack.name)
        if ordnance and ordnance.single_use:
            threat.weapons.remove(attack.name)
        cause = f"{threat.name}, {attack.name}" if ordnance or threat.kind != "infantry" else threat.name
        return strike(attack, in_order, cause, play, from_cover=bool(self.shelter(threat)))

    def fire(self, piece: Piece, by: str, target: str | None, play: Play) -> None:
        """What a character's ordnance does, whatever the roll."""
        piece.use_ammunition(play)
        if ORDNANCE[piece.weapon].machine_gun:
            self.fired.append(piece.weapon)
        if piece.weapon == "TG":
            self.release_gas(by, play)
        if piece.weapon == "CL" and target:
            self.threats[target].take_laser(play)

    def hit_effects(self, cast: Cast, in_scene: SceneState) -> Iterator[TargetEffect]:
        shot = in_scene.shot
        for threat in self.standing:
            name, position = threat.name, self.position(threat)
            if position != "open" and 0 < in_scene.hits <= in_scene.doubled:
                continue  # hits that came of doubling are only for infantry in the open
            if shot.weapon == "TG" and position == "cover":
                yield TargetEffect(name, f"empties {threat.cover}", partial(self.force_out, threat, everyone=True))
            elif self.can_hurt(shot, threat):
                detail = f"{threat.damage} of {threat.toughness} hits taken"
                doubles = position == "open" and bool(shot.ordnance and shot.ordnance.doubles)
                yield TargetEffect(name, detail, partial(self._wound, threat, shot), doubles=doubles)
            elif threat.cover:
                yield TargetEffect(name, f"forces them out of {threat.cover}", partial(self.force_out, threat))

    def out_of_reach(self, target: str, in_scene: SceneState) -> str | None:
        name = find(target, (threat.name for threat in self.standing))
        if not name or (threat := self.threats[name]).kind == "infantry" or self.can_hurt(in_scene.shot, threat):
            return None
        able = able_to_hurt(threat.stats.position)
        return f"That cannot hurt {name}. It takes a subroutine, artillery, or ordnance: {able}."

    def artillery_would_help(self, in_scene: SceneState) -> bool:
        if not (self.ready("artillery") and in_scene.shot.tactic and in_scene.hits > in_scene.doubled):
            return False
        return not all(self.can_hurt(in_scene.shot, threat) for threat in self.standing)

    def _wound(self, threat: Threat, shot: Shot, play: Play) -> None:
        if shot.weapon == "CL":
            threat.take_laser(play)
        for each in self.caught_by(shot, threat):
            each.take_hit(play, ultimate=shot.ultimate)
