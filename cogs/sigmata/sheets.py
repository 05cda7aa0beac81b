"""A character's sheet."""

from bot.ui.post import Post, Section
from bot.ui.text import bold, escape, quote
from cogs.sigmata.boards import track
from rules.sigmata.catalogue import BLADE_WORD, BLADES, POWER_WORD, POWERS, ULTIMATES
from rules.sigmata.character import BRINK, MOST_FATIGUE, Character
from rules.sigmata.relationships import TRIGGERS
from rules.sigmata.state import State
from rules.sigmata.tactics import SCENE, SCENE_KINDS, SceneKind, of_scene


def sheet(view: State, handle: str) -> Post:
    character = view.characters[handle]
    kind = character.kind
    sections = {
        **{scene.title(): _tactics(character, scene) for scene in SCENE_KINDS},
        f"{BLADE_WORD[kind].title()}s": "\n".join(
            f"**{name}**: {BLADES[kind][name].about}" for name in character.blades
        ),
        f"{POWER_WORD[kind].title()}s": "\n".join(
            f"**{name}** +{rating} for {POWERS[kind][name].cost} fatigue: {POWERS[kind][name].about}"
            for name, rating in character.powers.items()
        ),
        "Ultimate": f"**{character.ultimate}**: {ULTIMATES[character.ultimate]}" if character.ultimate else "",
        "Relationships": "\n".join(
            f"{bold(other)}, {bond.kind}: {'invoked' if bond.invoked else f'when {TRIGGERS[bond.kind]}'}"
            for other, bond in character.relationships.items()
        ),
        "Story": escape(character.story),
        "Private": _secrets(view, handle),
    }
    return Post(
        title=escape(f"{handle} ({character.name})" if character.name else handle),
        text="\n".join(filter(None, _summary(view, character))),
        sections=[Section(name, text) for name, text in sections.items() if text],
    )


def _summary(view: State, character: Character) -> list[str]:
    out = ", out of the campaign" if character.status == "out" else ""
    danger, reboots = character.part.danger, max(0, view.house.reboots - character.reboots)
    return [
        f"{character.kind.title()}{out}",
        quote(character.surface),
        f"{track(danger, BRINK)} danger **{danger}**" if view.scene_of(character) else "",
        f"{track(character.fatigue, MOST_FATIGUE)} fatigue **{character.fatigue}**",
        f"Reboots left: **{reboots}**" if character.is_receiver else "",
    ]


def _tactics(character: Character, scene: SceneKind) -> str:
    lines = [" · ".join(f"{tactic.title()} **{character.tactics[tactic]}**" for tactic in of_scene(scene).values())]
    lines += [
        f"Peripheral: {escape(p.name)} ({p.tactic.title()})" for p in character.peripherals if SCENE[p.tactic] == scene
    ]
    lines += [f"Library: {escape(library.name)}" for library in character.libraries if library.scene == scene]
    return "\n".join(lines)


def _secrets(view: State, handle: str) -> str:
    if not (secrets := view.secrets.get(handle)):
        return ""
    affinity = escape(view.war.factions[secrets.affinity].name) if secrets.affinity else "none"
    return f"UPs: **{secrets.ups}** · Affinity: **{affinity}**"
