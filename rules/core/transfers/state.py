"""Open offers and loans. They are part of a game's own state, so undo and export cover them."""

from typing import Literal

from pydantic import BaseModel

from rules.core.errors import refuse_if
from rules.core.table import Table


class Loan(BaseModel):
    lender: int
    borrower: int
    lender_has_gone: bool = False
    """Someone may lend a character before they go away. They cannot be back until they have gone."""

    def note_absence(self, table: Table) -> None:
        self.lender_has_gone |= self.lender not in table.present

    def lender_is_back(self, table: Table) -> bool:
        return self.lender_has_gone and self.lender in table.present


class Offer(BaseModel):
    id: int
    by: int
    player: int
    """Whose it was when it was offered."""
    receiver: int
    loan: Loan | None = None


class Transfers(BaseModel):
    """Each is by the character's name."""

    offers: dict[str, Offer] = {}
    loans: dict[str, Loan] = {}
    left_behind: dict[str, Literal["asked", "kept"]] = {}
    """Those whose player has no seat, and what the GMs have said about it. For the GMs alone."""

    def not_theirs_to_give(self, name: str) -> str | None:
        """Why its player cannot give it away or retire it, if they cannot."""
        return f"{name} is on loan. End the loan first, from /turn." if name in self.loans else None

    def require_no_loan(self, name: str) -> None:
        refuse_if(self.not_theirs_to_give(name))


class HasTransfers(BaseModel):
    transfers: Transfers = Transfers()
