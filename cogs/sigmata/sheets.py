"""A character's sheet."""

from bot.ui.post import Post, non_empty_sections
from bot.ui.text import bold, escape, quote
from bot.ui.tracks import track
from rules.sigmata.characters.character import DANGER_THRESHOLD, MOST_ARROWS, Character
from rules.sigmata.characters.fatigue import MOST_FATIGUE
from rules.sigmata.characters.subroutines_and_talents import ULTIMATES, listed_cost
from rules.sigmata.hacks.hack import FAMILIES, families
from rules.sigmata.relationships.triggers import TRIGGERS
from rules.sigmata.state import State
from rules.sigmata.turns.tactic_names import SCENE, SCENE_KINDS, SceneKind, of_scene

_ICONS: dict[SceneKind, str] = {"combat": "💥", "evasion": "👣", "intrigue": "🎭"}


def sheet(view: State, handle: str) -> Post:
    character = view.characters[handle]
    blades, powers = families(character.kind)

    def about(family: str, name: str) -> str:
        return escape(view.hack.offered(family).get(name) or FAMILIES[family][character.book_name(name)])

    sections = {
        **{f"{_ICONS[scene]} {scene.title()}": _tactics(character, scene) for scene in SCENE_KINDS},
        blades.title(): "\n".join(f"{bold(name)}: {about(blades, name)}" for name in character.blades),
        powers.title(): "\n".join(
            f"{bold(name)} +{rating} for {listed_cost(character, name)} fatigue: {about(powers, name)}"
            for name, rating in character.powers.items()
        ),
        "Ultimate": f"**{character.ultimate}**: {ULTIMATES[character.ultimate]}" if character.ultimate else "",
        "Ordnance": ", ".join([piece.label for piece in character.ordnance] + (["gas mask"] if character.mask else [])),
        "Relationships": "\n".join(
            f"{bold(other)}, {bond.kind}: {'invoked' if bond.invoked else f'when {TRIGGERS[bond.kind]}'}"
            for other, bond in character.relationships.items()
        ),
        "Story": escape(character.story),
        "Backstory": "\n\n".join(map(escape, character.backstory)),
        "Private": _secrets(view, handle),
    }
    return Post(
        title=escape(f"{handle} ({character.name})" if character.name else handle),
        text="\n".join(filter(None, _summary(view, character))),
        sections=non_empty_sections(sections),
    )


def _summary(view: State, character: Character) -> list[str]:
    out = ", out of the campaign" if character.status == "out" else ""
    danger, reboots = character.in_scene.danger, max(0, view.house.reboots - character.reboots)
    return [
        f"{character.kind.title()}{out}",
        f"{track(danger, DANGER_THRESHOLD)} danger **{danger}**" if view.scene_of(character) else "",
        f"{track(character.fatigue, MOST_FATIGUE)} fatigue **{character.fatigue}**",
        f"{track(arrows, MOST_ARROWS, '▶', '▷')} Ultimate" if (arrows := character.in_scene.arrows) else "",
        f"Reboots left: **{reboots}**" if character.is_receiver else "",
        quote(character.surface),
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
