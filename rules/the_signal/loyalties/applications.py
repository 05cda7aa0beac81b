"""Asking for a Secret Loyalty, and a GM's answer. The table hears none of it."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Option, Steps, choose
from rules.core.errors import RuleError
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Title, fold
from rules.the_signal.actions import CharacterAction, Context, GmAction, ToPlayer, cast
from rules.the_signal.buttons import Branches, for_gms
from rules.the_signal.characters.character import Character, Memo, Wish
from rules.the_signal.state import State

WISHES: Mapping[Wish, str] = {
    "none": "No secret loyalty",
    "american": "American intelligence",
    "soviet": "Soviet intelligence",
    "discretion": "GM's discretion",
}
AGENCIES: dict[str, str] = {"american": WISHES["american"], "soviet": WISHES["soviet"]}
WISH_OPTIONS = [Option(wish, label) for wish, label in WISHES.items()]


def no_loyalty(state: State, character: Character) -> str:
    return "" if state.dossiers[character.name].loyalty else f"{character.name} has no Secret Loyalty."


class Apply(CharacterAction):
    wish: Annotated[Wish, Input("Whom you would serve. “discretion” leaves it to the GM", WISH_OPTIONS, name="choice")]
    motive: Annotated[Memo, Input("Why", hint="Only the GMs read this")] = ""

    def obstacle(self, state: State, character: Character) -> str:
        loyalty = state.dossiers[character.name].loyalty
        return f"{character.name} already serves {loyalty}. Only a GM can change that." if loyalty else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        dossier, audience = state.dossiers[character.name], character.player_and_gms
        dossier.wish, dossier.motive, dossier.applying = self.wish, self.motive, self.wish != "none"
        play.headline(f"{character.name}'s application", to=audience)
        play.note(f"{WISHES[self.wish]}.{' A GM will answer in private.' if dossier.applying else ''}", to=audience)
        play.quote(self.motive, to=audience)


class GrantLoyalty(GmAction):
    loyalty: Annotated[Title, Input("Whom they serve. It can be anyone", AGENCIES.values(), name="serves", free=True)]
    text: ToPlayer = ""

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        dossier, cap = state.dossiers[character.name], state.house.loyalties
        if dossier.wish == "none":
            return f"{character.name}'s player has not opted in. They can with /loyalty apply."
        if not dossier.loyalty and len(state.loyal) >= cap:
            return f"The cast is at its cap of {cap} Secret Loyalties. /campaign settings raises it, in public."
        return ""

    def act(self, state: State, character: Character, play: Play) -> None:
        if fold(self.loyalty) in ("none", "discretion", fold(WISHES["none"]), fold(WISHES["discretion"])):
            raise RuleError("Name whom they serve. For no loyalty, use /loyalty decline.")
        dossier = state.dossiers[character.name]
        dossier.loyalty, dossier.applying = AGENCIES.get(fold(self.loyalty), self.loyalty), False
        play.headline(f"{character.name} serves {dossier.loyalty}", to=character.player_and_gms)
        play.quote(self.text, to=character.player_and_gms)
        play.note("Keep it from the other players, even out of character.", to=character.player_and_gms)


class DeclineLoyalty(GmAction):
    """Turns an application down, or ends a loyalty."""

    text: ToPlayer = ""

    def obstacle(self, state: State, character: Character) -> str:
        return f"{character.name} has asked for no loyalty." if state.dossiers[character.name].wish == "none" else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        dossier = state.dossiers[character.name]
        dossier.loyalty, dossier.applying, dossier.orders = None, False, None
        play.headline(f"{character.name} serves only the Commission", to=character.player_and_gms)
        play.quote(self.text, to=character.player_and_gms)
        play.note("They play on as they are, and /character edit can revise them.", to=character.player_and_gms)


def decisions(context: Context) -> Iterator[Decision]:
    for character in cast(context):
        name, dossier = character.name, context.state.dossiers[character.name]
        if dossier.applying:
            key, steps = f"application {name} {dossier.wish}", partial(judge_loyalty, context, character)
            yield for_gms(context, key, f"Application: {name}", steps, waits=f"{name}'s application")


def judge_loyalty(context: Context, character: Character) -> Steps:
    state, name, branches = context.state, character.name, Branches()
    if not (obstacle := GrantLoyalty.obstacle(state, character)):
        branches |= {
            agency: form(GrantLoyalty, context, agency, who=name, loyalty=agency) for agency in AGENCIES.values()
        }
        branches["Something stranger"] = form(GrantLoyalty, context, "Something stranger", who=name)
    branches["No loyalty"] = form(DeclineLoyalty, context, "No loyalty", who=name)
    places = obstacle or f"{len(state.loyal)} of {state.house.loyalties} places are taken."
    dossier = state.dossiers[name]
    return choose(f"{name} asked for: {WISHES[dossier.wish]}. {places}\n{dossier.motive}", branches)
