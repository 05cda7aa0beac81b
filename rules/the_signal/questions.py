"""Questions and open outcomes, which wait for a GM's answer and hold nobody up."""

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import TABLE, Ping
from rules.core.names import Prose
from rules.the_signal.acting import SignalAction, by_id
from rules.the_signal.moves import MOVES
from rules.the_signal.state import Question, Roll, State

MOST_OPEN = 12


def about(roll: Roll, name: str, text: str, play: Play, *, outcome: bool = False) -> Question:
    title, source = MOVES[roll.move].title, roll.id if outcome else None
    return Question(id=play.id, character=name, about=title, text=text, channel=roll.channel, outcome_of=source)


def put(state: State, question: Question, play: Play) -> None:
    while any(each.id == question.id for each in state.questions):  # one action can leave several
        question.id += 1
    state.questions.append(question)
    # Counted apart, so that a public question never lapses because of a private one.
    alike = [q for q in state.questions if (q.character, q.private) == (question.character, question.private)]
    if len(alike) > MOST_OPEN:
        state.questions.remove(oldest := alike[0])
        audience = state.characters[oldest.character].confidants if oldest.private else TABLE
        play.note(f"{oldest.character}'s oldest open question lapses:", to=audience)
        play.quote(oldest.text, to=audience)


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
        audience = character.confidants if self.privately or question.private else TABLE
        play.headline(f"{title}, answered", to=audience)
        parts = question.parts if any(self.answers[1:]) else [question.text]
        for part, answer in zip(parts, self.answers, strict=False):
            play.note(part, to=audience)
            play.quote(answer, to=audience)
        if not question.private:
            play.tell(Ping((character.player,)))
            if self.privately:
                play.note(f"{title} is answered in private.")
