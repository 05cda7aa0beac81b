"""Read a Person: the questions that each tier allows."""

from rules.the_signal.moves.move import Move, Result

READ_A_PERSON = Move(
    "Read a Person",
    "Size someone up while you deal with them",
    results={
        "10+": Result("Three questions about them.", picks=3),
        "7–9": Result("One question about them.", picks=1),
        "6−": Result("One question, and they see into you.", picks=1, for_gm="What does the other person find out?"),
    },
    options=[
        "Is this the truth?",
        "What frightens them?",
        "What are they after from me?",
        "Whose orders do they take?",
        "What would win their help?",
    ],
    kind="questions",
)
