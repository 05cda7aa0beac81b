"""Combat: neutralize every threat."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel

from rules.core.actions import Play
from rules.core.names import find
from rules.sigmata.characters.character import SceneState
from rules.sigmata.combat.ordnance import ORDNANCE, Shot, able_to_hurt
from rules.sigmata.combat.strongpoints import SceneWithThreats
from rules.sigmata.combat.threats import Attack, Threat
from rules.sigmata.scenes.scene import Cast, Use

Support = Literal["sniper", "fireteam", "artillery", "medic", "leader", "resupply"]
SNIPED_AT = 8


class Reinforcement(BaseModel):
    kind: Support
    tapped: bool = False


class Strike(NamedTuple):
    threat: str
    attack: Attack
    dealt: dict[str, int]


class Combat(SceneWithThreats):
    kind: Literal["combat"] = "combat"
    reinforcements: list[Reinforcement] = []
    gas: bool = False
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

    def endanger(self, cast: Cast, play: Play) -> list[Strike]:
        self.fired = []
        for reinforcement in self.reinforcements:
            reinforcement.tapped = False
        for threat in self.standing:
            if "TG" in threat.weapons and not self.gas:
                threat.weapons.remove("TG")
                self.release_gas(threat.name, play)
        gassed = (each for each in cast if self.gas and not each.is_receiver and not each.mask)
        return self._attack(cast, Counter({each.handle: each.add_danger(1, play, "tear gas") for each in gassed}), play)

    def release_gas(self, by: str, play: Play) -> None:
        self.gas = True
        play.note(f"{by} fills the air with tear gas. Each round it adds 1 danger to every Partisan with no mask.")

    def _attack(self, cast: Cast, given: Counter[str], play: Play) -> list[Strike]:
        strikes = []
        for threat in self.standing:
            if attack := threat.next_attack:
                strikes.append(Strike(threat.name, attack, self._strike(threat, attack, cast, given, play)))
                given.update(strikes[-1].dealt)
                if attack.name in ORDNANCE and ORDNANCE[attack.name].single_use:
                    threat.weapons.remove(attack.name)
            threat.provoked, threat.lasered = 0, False
        return strikes

    def _strike(self, threat: Threat, attack: Attack, cast: Cast, given: Counter[str], play: Play) -> dict[str, int]:
        covered, dealt, targets = bool(self.shelter(threat)), dict[str, int](), attack.targets
        cause = f"{threat.name}, {attack.name}" if threat.kind != "infantry" or attack.name in ORDNANCE else threat.name
        aimed = {handle: n for n, handle in enumerate(threat.aim)}
        for target in sorted(cast, key=lambda each: (aimed.get(each.handle, len(aimed)), given[each.handle])):
            if len(dealt) == targets:
                break
            sniped = attack.name == "SR" and covered and target.in_scene.danger >= SNIPED_AT
            dealt[target.handle] = target.add_danger(attack.danger * (2 if sniped else 1), play, cause)
            if attack.name == "SS" and not covered and target.at_ten_danger:
                targets += 1
            if attack.name == "CL" and target.is_receiver:
                target.in_scene.lasered = True
                play.note(f"The laser shuts down {target.handle}'s subroutines and Ultimate for this round.")
        return dealt

    def uses(self, cast: Cast, in_scene: SceneState) -> Iterator[Use]:
        for threat in self.standing:
            position = self.position(threat)
            if position != "open" and 0 < in_scene.hits <= in_scene.doubled:
                continue
            if in_scene.shot.weapon == "TG" and position == "cover":
                yield Use(threat.name, f"empties {threat.cover}", partial(self.force_out, threat, everyone=True))
            elif in_scene.shot.hurts(position):
                detail = f"{threat.damage} of {threat.toughness} hits taken"
                doubles = position == "open" and bool(in_scene.shot.ordnance and in_scene.shot.ordnance.doubles)
                yield Use(threat.name, detail, partial(self._wound, threat, in_scene.shot), doubles=doubles)
            elif threat.cover:
                yield Use(threat.name, f"forces them out of {threat.cover}", partial(self.force_out, threat))

    def out_of_reach(self, target: str, in_scene: SceneState) -> str | None:
        name = find(target, (threat.name for threat in self.standing))
        if not name or (threat := self.threats[name]).kind == "infantry" or in_scene.shot.hurts(self.position(threat)):
            return None
        able = able_to_hurt(threat.stats.position)
        return f"That cannot hurt {name}. It takes a subroutine, artillery, or ordnance: {able}."

    def could_do_more(self, in_scene: SceneState) -> bool:
        out_of_reach = (not in_scene.shot.hurts(self.position(threat)) for threat in self.standing)
        return bool(
            self.ready("artillery") and in_scene.shot.tactic and in_scene.hits > in_scene.doubled and any(out_of_reach)
        )

    def _wound(self, threat: Threat, shot: Shot, play: Play) -> None:
        weapon, cover = shot.ordnance, self.shelter(threat)
        if shot.weapon == "CL":
            threat.laser(play)
        blast = weapon and weapon.blasts and self.position(threat) in weapon.hurts
        for each in self.inside(cover) if cover and blast else [threat]:
            each.take_hit(play, ultimate=shot.ultimate)
