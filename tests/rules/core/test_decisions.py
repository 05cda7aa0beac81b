from functools import partial

from rules.core.decisions import Decision, Option, choose, walk
from rules.table.seats import Kick


def test_two_answers_with_one_name_can_both_be_given():
    decision = Decision(
        "key", "Label", [1], partial(choose, "Whom?", [Option(Kick(person=n), "Nobody") for n in (1, 2)])
    )
    step = walk(decision, []).next
    assert [option.label for option in step.options] == ["Nobody", "Nobody 2"]
    assert [walk(decision, [step.mark(option)]).next.person for option in step.options] == [1, 2]
