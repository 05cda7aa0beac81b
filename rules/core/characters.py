"""What every game asks about its characters: which one acts, and whether there is room for another."""

from collections.abc import Callable, Collection, Mapping, Sized

from rules.core.actions import Play
from rules.core.errors import RuleError, refuse_if
from rules.core.names import find, join, spell

NO_CHARACTER = "You have no character yet. Make one with /character quick."
MOST_ACTIVE = 24
MOST_EVER = 100


def which_character(
    players: Mapping[str, int | None],
    play: Play,
    typed: str | None,
    *,
    obstacle: Callable[[str], str | None] = lambda _: None,
    is_here: Callable[[str], object] = lambda _: False,
    gm_may: bool = False,
    what: str = "character",
    if_none: str = NO_CHARACTER,
) -> str:
    """The one named, or else the person's only one who can act, or the only such one in this channel.

    `players` gives the player of each one in play, or none if the GMs run it. `obstacle` says why one cannot act.
    With `gm_may`, a GM can name anyone's, and the result says that they did it.
    """
    mine = [name for name, player in players.items() if play.actor in play.table.runners(player)]
    if typed:
        named = spell(typed, players, f"a {what} in play")
        if named not in mine and not (gm_may and play.by_gm):
            raise RuleError(f"{named} is not your {what}.")
        mine = [named]
    if not mine and play.by_gm and players:
        for_a_player = "Name the one you mean." if gm_may else "To act for a player, use /gm as."
        raise RuleError(f"That is for a {what}, and you have none. {for_a_player}")
    if not mine:
        raise RuleError(if_none)
    obstacles = {name: obstacle(name) for name in mine}
    if not (able := [name for name in mine if not obstacles[name]]):
        raise RuleError("\n".join(dict.fromkeys(filter(None, obstacles.values()))))
    if len(able := [name for name in able if is_here(name)] or able) > 1:
        raise RuleError(f"Is that {join(able, 'or')}? Name the one you mean.")
    play.use(able[0], players[able[0]])
    return able[0]


def check_name_is_free(name: str, taken: Collection[str], what: str = "character") -> None:
    if clash := find(name, taken):
        raise RuleError(f"{clash} is the name of another {what}. Choose a different one.")


def no_room(present: int, most: int, what: str, advice: str = "") -> str | None:
    return f"There is room for {most} {what} at most. {advice}".strip() if present >= most else None


def check_room(present: int, most: int, what: str, advice: str = "") -> None:
    refuse_if(no_room(present, most, what, advice))


def roster_is_full(active: Sized, ever: Sized) -> str | None:
    """Why no other character can join, if none can. `ever` counts those who have retired or died too."""
    at_once = no_room(len(active), MOST_ACTIVE, "characters in play")
    return at_once or no_room(len(ever), MOST_EVER, "characters over a campaign")
