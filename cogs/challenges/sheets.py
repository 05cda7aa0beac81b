"""How a sheet looks."""

from bot.ui.post import Post, non_empty_sections
from bot.ui.text import bold, escape
from rules.challenges.gravity.bands_and_move import gravity_band, move_in
from rules.challenges.sheets.editing import skill_line, stat_line
from rules.challenges.sheets.sheet import Sheet
from rules.challenges.state import State


def sheet_post(view: State, sheet: Sheet) -> Post:
    gravity = "" if gravity_band(view.gravity) == "normal" else f" at {view.gravity:g} g"
    lines = [
        stat_line(sheet),
        f"Damage **{sheet.damage}** + fatigue **{sheet.fatigue}** of Health **{sheet.health}**",
        f"Edge **{sheet.edge}** · Move {move_in(sheet, view.gravity)}{gravity} · Size {sheet.size}",
        f"Experience to spend: {sheet.experience}" if sheet.experience else "",
    ]
    tried = {name: each.intrusions.get(sheet.name) for name, each in view.machines.items()}
    intrusions = {name: each for name, each in tried.items() if each and (each.locked or each.access != "none")}
    sections = {
        "Skills": escape(skill_line(sheet)),
        "Consequences": escape(", ".join(map(str, sheet.consequences))),
        "Bonds": "\n".join(escape(f"{b.label} · {'1 Edge' if b.used else 'free'}") for b in sheet.bonds),
        "Access": "\n".join(
            escape(f"{name}: {i.access}{', locked out' if i.locked else ''}") for name, i in intrusions.items()
        ),
        "Open": "\n".join(f"{bold(each.name)}\n{escape(each.next_test_text(view))}" for each in view.tasks_of(sheet)),
    }
    return Post(
        title=escape(sheet.name),
        text="\n".join(filter(None, lines)),
        sections=non_empty_sections(sections),
    )
