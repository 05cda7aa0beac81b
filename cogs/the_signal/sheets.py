"""A character's sheet, and their odds."""

from bot.ui.post import Post, Section, non_empty_sections
from bot.ui.text import bold, escape
from bot.ui.tracks import pips
from rules.core.names import count
from rules.the_signal.characters.character import Character, Dossier
from rules.the_signal.exposure import MOST_EXPOSURE
from rules.the_signal.harm.track_and_penalty import HARM_PENALTY
from rules.the_signal.loyalties.applications import WISHES
from rules.the_signal.moves.assist import ASSIST_BONUS
from rules.the_signal.rolls.modifiers import MOST_FROM_TAGS
from rules.the_signal.rolls.tiers import chances
from rules.the_signal.state import State


def condition(character: Character) -> str:
    harm = "Unharmed" if character.harm == "none" else bold(character.harm.title())
    return f"{pips(character.exposure, MOST_EXPOSURE)} Exposure **{character.exposure}** · {harm}"


def sheet(view: State, name: str) -> Post:
    character = view.characters[name]
    sections = {
        "Tags": "\n".join(map(escape, character.tags)),
        "Languages": escape(", ".join(f"{language} ({level})" for language, level in character.languages.items())),
        "Story": escape(character.story),
    }
    if dossier := view.dossiers.get(name):
        # The same sections for everyone, loyal or not.
        sections |= {
            "Private: resources": f"Standing **{dossier.standing}** · Favours **{dossier.favours}**",
            "Private: contacts": contact_lines(dossier),
            "Private: loyalty": loyalty_lines(dossier),
        }
    return Post(
        title=escape(name if character.status == "active" else f"{name} ({character.status})"),
        text=condition(character),
        sections=non_empty_sections(sections),
    )


def contact_lines(dossier: Dossier) -> str:
    lines = [f"{escape(name)} · {contact.reach.title()}" for name, contact in dossier.contacts.items()]
    if dossier.unnamed_contacts:
        lines.append(f"{count(dossier.unnamed_contacts, 'Minor contact')} to name, with `/contact name`")
    return "\n".join(lines) or "None"


def loyalty_lines(dossier: Dossier) -> str:
    serves = f"applied for {WISHES[dossier.wish]}" if dossier.applying else dossier.loyalty or "none"
    task = "none"
    if orders := dossier.orders:
        reported = ", reported done" if orders.reported else ""
        task = f"{orders.text} (chapter {orders.chapter}, {count(orders.favours, 'Favour')}{reported})"
    return f"Loyalty: {bold(serves)}\nOrders: {escape(task)}"


def odds(view: State, name: str) -> Post:
    lowest = 0 if view.characters[name].harm == "none" else HARM_PENALTY
    modifiers = range(lowest, MOST_FROM_TAGS + ASSIST_BONUS + view.house.token + 1)

    def table(*, listen: bool) -> str:
        rows = {n: " · ".join(f"{float(p):.1%}" for p in chances(n, listen=listen).values()) for n in modifiers}
        return "\n".join(f"`{n:+}` {row}" for n, row in rows.items())

    return Post(
        title=f"Odds for {escape(name)}",
        text="By modifier: **10+** · **7–9** · **6−**",
        sections=[Section("2d6", table(listen=False)), Section("Listening", table(listen=True))],
    )
