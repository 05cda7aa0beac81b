"""Computer and Software ratings."""

from typing import Annotated

from rules.challenges.state import Calculation
from rules.core.inputs import Input, within

COMPUTERS = "Academics (Computers)"
COMPUTER_TN = 12  # to decrypt, or to trace a hacker
COMPUTER_RATINGS = range(1, 13)


class CountPrograms(Calculation):
    computer: Annotated[int, within(COMPUTER_RATINGS), Input("The computer's rating")]
    software: Annotated[int, within(COMPUTER_RATINGS), Input("The program's rating")]

    def answer(self) -> str:
        spare = self.computer - self.software
        running = f"runs {10**spare:,} at once" if spare >= 0 else "cannot run it"
        return f"Software {self.software}: Computer {self.computer} {running}."
