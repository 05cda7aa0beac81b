"""A GM's answers to questions, and to whatever a result left open. Players can act while these wait."""

from collections.abc import Iterator
from functools import partial
from textwrap import shorten

from rules.core.actions import Play
from rules.core.decisions import Box, Decision, Layout, Steps, choose, fill
from rules.core.errors import RuleError
from rules.core.events import TABLE, Ping
from rules.core.names import Prose
from rules.the_signal.actions import Context, SignalAction, by_id
from rules.the_signal.buttons import CASE_BOARD, DESK, Branches, for_gms
from rules.the_signal.moves import MOVES
from rules.the_signal.pull_strings.clues import briefing
from rules.the_signal.state import Question, Roll, State

MOST_OPEN = 12


def question_about(roll: Roll, name: str, text: str, play: Play, *, outcome: bool = False) -> Question:
    title, source = MOVES[roll.move].title, roll.id if outcome else None
    return Question(id=play.id, character=name, about=title, text=text, channel=roll.channel, outcome_of=source)


def put_question(state: State, question: Question, play: Play) -> None:
    while any(each.id == question.id for each in state.questions):  # one action can leave several
        question.id += 1
    state.questions.append(question)
    # Counted apart, so that a public question never lapses because of a private one.
    alike = [q for q in state.questions if (q.character, q.private) == (question.character, question.private)]
    if len(alike) > MOST_OPEN:
        state.questions.remove(oldest := alike[0])
        audience = state.characters[oldest.character].player_and_gms if oldest.private else TABLE
        play.note(f"{oldest.character}'s oldest open question lapses:", to=audience)
        play.quote(oldest.text, to=audience, by=state.characters[oldest.character].player)


class Answer(SignalAction):
    """One answer for each part of the question, or one for them all. With none, it was answered in the story."""

    seat = "gm"

    question: int
    answers: list[Prose] = []
    privately: bool = False

    def apply(self, state: State, play: Play) -> None:
        question = by_id(state.questions, self.question)
        state.questions.remove(question)
        character, play.place = state.characters[question.character], question.channel
        title = f"{character.name}: {question.about}"
        if not any(self.answers):
            if question.private:
                raise RuleError("A Dig is answered in private, so the answer cannot be blank.")
            play.note(f"{title} is answered in the story.")
            return
        audience = character.player_and_gms if self.privately or question.private else TABLE
        play.headline(f"{title}, answered", to=audience)
        parts = question.parts if any(self.answers[1:]) else [question.text]
        for part, answer in zip(parts, self.answers, strict=False):
            play.note(part, to=audience, by=None if question.outcome_of else character.player)
            play.quote(answer, to=audience)
        if not question.private:
            play.tell(Ping((character.player,)))
            if self.privately:
                play.note(f"{title} is answered in private.")


def decisions(context: Context) -> Iterator[Decision]:
    for question in context.state.questions:
        if context.state.characters[question.character].player in context.table.people:
            yield _question(context, question)


def _question(context: Context, question: Question) -> Decision:
    name, clue, label = question.character, question.clue, _label(context.state, question)
    key, waits = f"answer {question.id}", f"an answer to {name}'s {question.about}"
    in_private: Branches = {f"Tell only {name}": partial(_answer, question, privately=True)}
    if question.private:
        text = f"{question.text}\n{briefing(clue)}" if clue else question.text
        return for_gms(context, key, label, partial(choose, text, in_private), waits)
    branches: Branches = {
        "Tell the table": partial(_answer, question),
        **in_private,
        "Told in the story": Answer(question=question.id),
    }
    steps = partial(choose, question.text, branches)
    return Decision(key, label, context.table.gms, steps, waits, layout=Layout(board=CASE_BOARD, topic=DESK))


def _label(state: State, question: Question) -> str:
    # The table sees the buttons of public questions, so a Dig must not change those.
    others = [
        each
        for each in state.questions
        if each is not question and each.character == question.character and (question.private or not each.private)
    ]
    label = f"Answer {question.character}"
    if any(each.about == question.about for each in others):
        return f"{label}: {shorten(question.text.removeprefix('• '), 40, placeholder='…')}"
    return f"{label} ({question.about})" if others else label


def _answer(question: Question, *, privately: bool = False) -> Steps:
    # On a phone the form hides the questions, so each has a box of its own that repeats it.
    first, *rest = question.parts
    typed = yield from fill(
        f"{question.character}: {question.about}",
        Box("text", "Your answer", value=question.clue.planted if question.clue else "", hint=first),
        *(Box(str(n), f"Answer {n}, if not given above", required=False, hint=part) for n, part in enumerate(rest, 2)),
    )
    return Answer(question=question.id, answers=list(typed.values()), privately=privately)
