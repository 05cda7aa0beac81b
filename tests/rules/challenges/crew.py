"""Two sheets to test on. Expected values come from the rules' text, whose examples go by their characters' names."""

from cogs.challenges import GAME
from rules.challenges.computers.administrators_and_tracing import AddMachine
from rules.challenges.rolls.open_challenges import Roll
from rules.challenges.sheets.editing import Create
from tests.support.tabletop import ANA, BEN, GM, Tabletop

SKILLS = "Athletics 1; Stealth 1; Medicine 1; Socializing 1; Academics (Computers) 3; Academics (Engineering) 3"


class Crew(Tabletop):
    """Every stat is 5, so Health is 10. Ana's Jo has skills, and Ben's Kit has none."""

    def __init__(self, seed=0):
        super().__init__(GAME, seed)
        self.do(ANA, Create(name="Jo", skills=f"{SKILLS}; trade (electrician) 3"))
        self.do(BEN, Create(name="Kit"))

    @property
    def jo(self):
        return self.state.sheets["Jo"]

    def has(self, name="Jo"):
        return [str(each) for each in self.state.sheets[name].consequences]

    def open(self, task, **options):
        return self.do(GM, task(character="Jo", **options), [])

    def roll(self, *dice, **how):
        return self.do(ANA, Roll(**how), dice)


def hackers():
    table = Crew()
    table.do(GM, AddMachine(name="Relay", security="basic", network="bridge"))
    table.do(GM, AddMachine(name="Vault", security="basic", network="private"))
    return table
