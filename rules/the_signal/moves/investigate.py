"""Investigate: the questions that each tier allows."""

from rules.the_signal.moves.move import Move, Result

INVESTIGATE = Move(
    "Investigate",
    "Look closely at a place, a paper or a clue",
    results={
        "10+": Result("Three questions for the GM.", picks=3),
        "7–9": Result("One question for the GM.", picks=1),
        "6−": Result("One question, at a price.", picks=1, for_gm="What does the search cost, or who notices it?"),
    },
    options=[
        "What took place here?",
        "Who got here first?",
        "Who is concealing what?",
        "Where has the Signal left its mark?",
        "What is the worst threat here?",
        "What are we meant to believe?",
    ],
    kind="questions",
)
