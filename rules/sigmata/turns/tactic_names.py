"""The twelve tactics: four approaches in each of three kinds of scene."""

from typing import Literal, get_args

SceneKind = Literal["combat", "evasion", "intrigue"]
Approach = Literal["aggression", "guile", "judgement", "valor"]
Tactic = Literal[
    "storm", "rush", "confront",
    "flank", "sneak", "snoop",
    "regroup", "fade", "gel",
    "suppress", "deny", "support",
]  # fmt: skip

SCENE_KINDS: tuple[SceneKind, ...] = get_args(SceneKind)
APPROACHES: tuple[Approach, ...] = get_args(Approach)
TACTICS: tuple[Tactic, ...] = get_args(Tactic)

APPROACH: dict[Tactic, Approach] = {tactic: APPROACHES[i // 3] for i, tactic in enumerate(TACTICS)}
SCENE: dict[Tactic, SceneKind] = {tactic: SCENE_KINDS[i % 3] for i, tactic in enumerate(TACTICS)}
OFFENSIVE: tuple[Approach, ...] = ("aggression", "guile")

PURPOSE: dict[Approach, str] = {
    "aggression": "progress +3, at the price of 3 danger",
    "guile": "careful progress",
    "judgement": "lower your own danger or fatigue",
    "valor": "lower an ally's danger",
}


def of_scene(kind: SceneKind) -> dict[Approach, Tactic]:
    return {APPROACH[tactic]: tactic for tactic in TACTICS if SCENE[tactic] == kind}


def of_approach(approach: Approach) -> list[Tactic]:
    return [tactic for tactic in TACTICS if APPROACH[tactic] == approach]
