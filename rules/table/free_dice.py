"""Dice outside any game, in the usual notation."""

from d20.dice import RollContext, Roller
from d20.errors import RollError, RollSyntaxError, TooManyRolls
from d20.expression import Number
from d20.stringifiers import SimpleStringifier
from pydantic import Field

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import TABLE, only
from rules.core.names import tidy
from rules.core.table import Table
from rules.table.seats import TableAction

MOST_DICE = 200
MOST_NESTING = 10
LONGEST = 100


class _Plain(SimpleStringifier):
    """Shows dropped dice too, without markdown."""

    def _stringify(self, node: Number) -> str:
        text = str(super()._stringify(node))
        return text if node.kept else f"({text} dropped)"


class FreeRoll(TableAction):
    logged = True

    notation: str = Field(max_length=LONGEST)
    reason: str = Field(default="", max_length=200)
    secret: bool = False

    def apply(self, table: Table, play: Play) -> None:
        if self.notation.count("(") > MOST_NESTING:
            raise RuleError(f"A roll can have {MOST_NESTING} brackets at most.")
        try:
            result = Roller(RollContext(MOST_DICE)).roll(self.notation.lower(), _Plain())
            working, total = str(result), result.total
        except TooManyRolls as error:
            raise RuleError(f"That takes more than {MOST_DICE} dice.") from error
        except RollSyntaxError as error:
            raise RuleError(f"“{tidy(self.notation)}” is not dice notation. Try 2d6+1 or 4d6kh3.") from error
        except (RollError, ArithmeticError, ValueError) as error:
            raise RuleError(f"That cannot be rolled: {error}") from error
        to = only(play.actor, gms=True) if self.secret else TABLE
        play.place = play.channel
        play.headline(f"{table.called(play.actor)} rolls {total}", to=to)
        play.quote(self.reason, to)
        play.note(working, to=to)
