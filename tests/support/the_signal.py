"""Setting situations of THE SIGNAL up in a line or two."""

from bot.ui.text import unescape
from cogs.the_signal import GAME
from rules.core.decisions import walk
from rules.the_signal.chapters.chapter import EndChapter, StartChapter
from rules.the_signal.characters.creation_and_editing import AddCharacter
from rules.the_signal.loyalties.applications import Apply, GrantLoyalty
from rules.the_signal.rolls.rolling import MakeMove
from tests.support.tabletop import ANA, BEN, CAL, GM, Tabletop

CAST = {
    ANA: {"name": "Ilse", "tags": ["Code clerk", "Sharp eyes"], "contact": "Anton"},
    BEN: {"name": "Marek", "tags": ["Engineer", "Stubborn"]},
    CAL: {"name": "O'Neil", "tags": ["*Pilot*", "Gambler"]},
}


class Signal(Tabletop):
    """Ana plays Ilse, Ben plays Marek and Cal plays O'Neil."""

    def __init__(self, seed=0, trust=2):
        super().__init__(GAME, seed)
        for player, sheet in CAST.items():
            self.do(player, AddCharacter(sheet=sheet))
        self["trust"] = trust

    def of(self, name, field):
        return self[f"characters.{name}.{field}"]

    def set(self, name, **values):
        for field, value in values.items():
            self[f"characters.{name}.{field}"] = value
        return self

    def roll(self, move, dice, player=ANA, **options):
        """`dice` is the faces, or just their sum."""
        faces = [dice // 2, dice - dice // 2] if isinstance(dice, int) else dice
        return self.do(player, MakeMove(move=move, **options), faces)

    def mole(self, player=ANA):
        self.do(player, Apply(wish="soviet"))
        self.do(GM, GrantLoyalty(who=CAST[player]["name"], loyalty="soviet"))
        return self

    def chapter(self):
        self.do(GM, StartChapter(title="Static"))
        return self

    def downtime(self):
        if not self.state.in_chapter:
            self.chapter()
        self.do(GM, EndChapter())
        return self

    def decision(self, person, label):
        return next(each for each in self.campaign.decisions if person in each.who and each.label == label)

    def options(self, person, label):
        return [option.label for option in walk(self.decision(person, label), []).next.options]

    def told(self, person=None):
        """What the last action sent to this person in private, or else to the table."""
        sent = self.messages.public + self.messages.private
        posts = [post.named(self.campaign.table) for row, post in sent if row.person_id == person]
        return unescape("\n".join(f"{post.title}\n{post.text}" for post in posts).replace("**", "")).strip()
