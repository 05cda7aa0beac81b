"""Tear gas: while it hangs in the air, it adds danger each round to every Partisan with no gas mask."""

from collections import Counter

from rules.core.actions import Play
from rules.sigmata.combat.strongpoints import SceneWithThreats
from rules.sigmata.scenes.scene import Cast

GAS_DANGER = 1


class SceneWithTearGas(SceneWithThreats):
    gas: bool = False

    def release_gas(self, by: str, play: Play) -> None:
        self.gas = True
        harm = f"Each round it adds {GAS_DANGER} danger to every Partisan with no mask."
        play.note(f"{by} fills the air with tear gas. {harm}")

    def add_gas_danger(self, cast: Cast, play: Play) -> Counter[str]:
        """If the air is clear, a threat that carries tear gas first throws it. Gives the danger that each took."""
        for threat in self.standing:
            if "TG" in threat.weapons and not self.gas:
                threat.weapons.remove("TG")
                self.release_gas(threat.name, play)
        gassed = (each for each in cast if self.gas and not each.is_receiver and not each.mask)
        return Counter({each.handle: each.add_danger(GAS_DANGER, play, "tear gas") for each in gassed})
