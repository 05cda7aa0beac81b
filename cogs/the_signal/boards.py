"""The table's case board, and the GMs' desk."""

from collections.abc import Iterable, Iterator, Mapping

from bot.game import Board
from bot.ui.post import Post, Section, non_empty_sections
from bot.ui.text import bold, escape
from cogs.the_signal.sheets import condition, loyalty_lines
from rules.the_signal.buttons import CASE_BOARD
from rules.the_signal.characters.character import Character
from rules.the_signal.loyalties.consent import proposal
from rules.the_signal.pull_strings.requests import summary
from rules.the_signal.state import State


def boards(view: State) -> Iterator[Board]:
    yield Board(CASE_BOARD, 0, None, case_board(view), pinned=True)


def _sections(lines: Mapping[str, Iterable[str]]) -> list[Section]:
    return non_empty_sections({name: "\n".join(each) for name, each in lines.items()})


def case_board(view: State) -> Post:
    when = f"Chapter {view.chapter}: {bold(view.title)}" if view.chapter else "Before the first chapter"
    if view.downtime:
        when = f"Downtime after chapter {view.chapter}"
    outcomes = (f"• {title} ({each.credited or 'unattributed'})" for title, each in view.outcomes.items())
    lines: dict[str, Iterable[str]] = {
        "The team": (_member(view, each) for each in view.active),
        "Leads": (f"• {escape(lead)}" for lead in view.leads),
        "Arranged": map(escape, outcomes),
    }
    return Post(title="Case board", text=f"{when}\nTrust **{view.trust}**", sections=_sections(lines))


def _member(view: State, character: Character) -> str:
    notes = [bold(character.name)]
    if character.helper:
        notes.append(f"{escape(character.helper)} is assisting")
    if view.downtime and character.took_downtime:
        notes.append("downtime taken")
    return f"{' · '.join(notes)}\n{condition(character)}"


def desk_post(view: State) -> Post:
    dossiers = {each.name: view.dossiers[each.name] for each in view.active}
    plain = {
        "Requests": (f"• {summary(each)}" for each in view.desk.requests),
        "Waiting for consent": (f"• {proposal(each)}" for each in view.desk.consents),
        "Trust losses to announce": (f"• {each.character}: {each.text}" for each in view.desk.betrayals),
        "Development": (f"• {name}: {change}" for name, each in dossiers.items() for change in each.changes),
        "Revelations": (f"Exposure {level}: {text}" for level, text in sorted(view.desk.revelations.items())),
    }
    loyalties = (f"{bold(name)}\n{loyalty_lines(d)}" for name, d in dossiers.items() if d.loyalty or d.applying)
    questions = (f"{bold(f'{each.character}: {each.about}')}\n{escape(each.text)}" for each in view.questions)
    headed: dict[str, Iterable[str]] = {"Unanswered questions": questions, "Loyalties and orders": loyalties}
    sections = _sections(headed | {name: map(escape, lines) for name, lines in plain.items()})
    places = f"Secret Loyalties: **{len(view.loyal)}** of {view.house.loyalties}"
    return Post(title="The GM's desk", text=places, sections=sections, tone="secret")
