"""How each dialect spells a modifier, and the spellings on which they disagree."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from rules.core.errors import RuleError
from rules.core.notation.exploding import Explode
from rules.core.notation.keep_and_drop import Keep
from rules.core.notation.modifiers import Clamp, Modifier, Shape, Sort, Subtract
from rules.core.notation.rerolls import Reroll, Unique
from rules.core.notation.selectors import Compare, Parity, Rank
from rules.core.notation.success_counting import Count, roll20_disagrees

_RANKS: dict[str, Literal["highest", "middle", "lowest"]]
_RANKS = {"k": "highest", "h": "highest", "m": "middle", "l": "lowest", "d": "lowest"}
_BY_RANK = ("k", "kh", "km", "kl", "d", "dh", "dl", "ph", "pl")

# Each has the comparison that a bare number stands for. Dice Maiden's take in the numbers beyond it too.
_BY_FACE: dict[str, tuple[Keep | Reroll | Explode | Subtract | Count, str]] = {
    "k": (Keep(), "="),
    "p": (Keep(drop=True), "="),
    "r": (Reroll(), "="),
    "ro": (Reroll(), "="),
    "rr": (Reroll(repeats=True), "="),
    "rg": (Reroll(), ">="),
    "ir": (Reroll(repeats=True), "<="),
    "irg": (Reroll(repeats=True), ">="),
    "ra": (Explode(repeats=False, most=1), "="),
    "e": (Explode(), "="),
    "x": (Explode(), "="),
    "xo": (Explode(repeats=False), "="),
    "ie": (Explode(), ">="),
    "!": (Explode(), "="),
    "!!": (Explode(compounds=True), "="),
    "!p": (Explode(penetrates=True), "="),
    "!!p": (Explode(compounds=True, penetrates=True), "="),
    "sf": (Subtract(), "="),
    "cs": (Count(), "="),
    "t": (Count(), ">="),
    "tl": (Count(), "<="),
    "cf": (Count(kind="failure"), "="),
    "f": (Count(kind="deduction"), "="),
    "df": (Count(kind="deduction"), "="),
}
_CLAMPS = {"min": True, "mi": True, "max": False, "ma": False}
_ALONE: dict[str, Modifier | Count] = {
    "s": Sort(descending=False),
    "sa": Sort(descending=False),
    "sd": Sort(descending=True),
    "u": Unique(),
    "even": Count((Parity(odd=False),)),
    "odd": Count((Parity(odd=True),)),
}
_ROLL20_HAS = ("r", "f", "!", "!!", "!p", "!!p")
_SIGNS = {"≥": ">=", "=>": ">=", "≤": "<=", "=<": "<=", "==": "=", "<>": "!="}

_SIGN = "(?:[<>]=|<>|[<>=≥≤])"
MODIFIER = "|".join(
    [
        r"(?:[kdp][hl]|km|ms|min|max|mi|ma|irg|ir|rg|ie|tl|[kdte]) ?[0-9]+",
        rf"(?:r[ora]?|c[sf]|[ds]?f)(?: ?{_SIGN})? ?[0-9]+",
        r"(?:r[ora]|e)[hl][0-9]+",
        rf"x[0-9]+{_SIGN}[0-9]+",
        rf"(?:xo?|[ekp]|!!?p?){_SIGN}?[0-9]+",
        # Letters with no number must end a word. Otherwise “dex” would drop a die and explode twice.
        r"(?:[kdp][hl]|ie|xo|r[or])(?![\w'’])",
        r"(?<! )(?:[kxerdu]|s[ad]?|even|odd)(?![\w'’])",
        r"[kxer](?![\w'’]| [a-z])",
        r"!!?p?(?![!=])|(?<! )xo?(?=k|c[sf])",
    ]
)

_PARTS = re.compile(rf"(?P<key>[a-z!]+)(?P<most>[0-9]+(?={_SIGN}))?(?P<sign>{_SIGN})?(?P<number>[0-9]+)?")


def plain_sign(typed: str) -> str:
    return _SIGNS.get(typed, typed)


@dataclass(frozen=True)
class Spelling:
    """One modifier as typed, such as `ro<3`."""

    key: str
    most: str
    """The 5 of Foundry's `x5=10`."""
    sign: str
    number: int | None
    after_space: bool

    @classmethod
    def of(cls, text: str, *, after_space: bool = False) -> "Spelling":
        parts = _PARTS.fullmatch(text.casefold().replace(" ", ""))
        if not parts:
            raise RuleError(f"I do not understand “{text}”.")
        number = int(parts["number"]) if parts["number"] else None
        return cls(parts["key"], parts["most"] or "", plain_sign(parts["sign"] or ""), number, after_space)

    def __str__(self) -> str:
        return f"{self.key}{self.most}{self.sign}{'' if self.number is None else self.number}"

    def as_arithmetic(self, shape: Shape) -> str:
        """The operator that it stands for, if any. `5d4x10` cannot be an explosion, and `3d6ms10` is a margin."""
        if self.key == "x" and not self.sign and (self.number or 0) > shape.high:
            return "×"
        return "−" if self.key == "ms" else ""

    def meaning(self, pool: str, shape: Shape) -> Modifier | Count:
        """What it does to a pool, which is given as typed so far."""
        if self.key in _ALONE:
            return _ALONE[self.key]
        if self.key in _CLAMPS:
            return Clamp(self.number or 0, minimum=_CLAMPS[self.key])
        number = 1 if self.number is None else self.number
        if self.key in _BY_RANK and not self.sign:
            return Keep((Rank(_RANKS[self.key[-1]], number),), drop=not self.key.startswith("k"))
        if self.key not in _BY_FACE:  # Avrae's `rol1` and the like
            return replace(_BY_FACE[self.key[:-1]][0], selectors=(Rank(_RANKS[self.key[-1]], number),))
        modifier, sign = _BY_FACE[self.key]
        if self.most:
            if int(self.most) > shape.high or self.number not in (shape.faces or ()):
                raise RuleError(f"To multiply and then compare, write {pool}*{self.most}{self.sign}{self.number}.")
            modifier = Explode(most=int(self.most))
        if self.number is None:
            faces = shape.faces or range(1)
            selector = Compare("=", faces[-1] if isinstance(modifier, Explode) else faces[0])
        else:
            self._refuse_if_disputed(pool, shape, self.number)
            selector = Compare(self.sign or sign, self.number)
        return replace(modifier, selectors=(selector,))

    def _refuse_if_disputed(self, pool: str, shape: Shape, number: int) -> None:
        key, sign = self.key, self.sign
        if key in _ROLL20_HAS and sign in ("<", ">"):
            raise roll20_disagrees(pool + key, sign, number)
        if key == "!" and sign == "=":
            raise RuleError(
                f"Write {pool}!{number} to explode on {number}, or {pool} != {number} to test that it is not {number}."
            )
        if key in ("cs", "cf") and shape.most == 1 and sign in ("", "<", ">"):
            raise RuleError(
                f"“{self}” marks criticals on Roll20, and counts dice on Foundry."
                f" Leave it out for the total, or write {key}>=, {key}<= or {key}= to count."
            )
        if key == "x" and not sign and (number != shape.high or shape.most == 1):
            raise RuleError(f"Write {pool}*{number} to multiply, or {pool}x={number} to explode on {number}.")
        onwards = {"r": "<=", "f": "<=", "e": ">="}.get(key)
        if onwards and (self.after_space or key == "f") and not sign and shape.low < number < shape.high:
            raise RuleError(
                f"“{self}” means {Compare(onwards, number).wanted()} to Dice Maiden, and only {number} elsewhere."
                f" Write {key}{onwards}{number} or {key}={number}."
            )
