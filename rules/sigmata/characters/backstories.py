"""Backstories: each character answers two prompts, for the table to hear."""

from typing import Any

from rules.core.actions import Play
from rules.core.decisions import Asking, Box, Option, ask_several, fill
from rules.core.names import TITLE_LENGTH
from rules.sigmata.characters.character import Character

BACKSTORIES = 2
BACKSTORY_LENGTH = 1200
PROMPTS = {
    "The cause I joined": "What did you sign up for, what drew you in, and how did it sour?",
    "Wanted by the powerful": "Who has their eye on you, why, and what happened when you last met?",
    "The side I picked": "Which quarrel did you wade into, what for, and do you regret it?",
    "The ones I defied": "Whose wishes did you break with, why, and how did they take it?",
    "Where I would go back to": "What do you miss, why, and what must happen before you return?",
    "What I cannot unsee": "What did you witness, and why will it not leave you alone?",
    "Who ought to win": "Whom are you backing, why, and what have you done for them lately?",
    "Who lost my trust": "Whom will you never rely on, why, and when did they surprise you?",
    "A debt of blood": "Who has it coming, what did they do, and what holds you back?",
    "The day people ask about": "Where were you famously present, and what do people get wrong?",
    "My unwelcome opinion": "What do you believe that riles your allies, and when did it last cost you?",
    "The lost years": "Where did you spend so long, what kept you there, and what got you out?",
    "A line I keep open": "Whom do you stay in touch with, why, and what is straining it?",
    "What I walked away from": "Whom or what did you leave, why, and how was the last day?",
    "A story of my own": "Say what you did, why you did it, and what it taught you.",
}


def ask_for_stories(*more: Box) -> Asking[dict[str, Any]]:
    prompts = yield from ask_several(
        "The table hears two stories from your past, and then you all choose your relationships. Tell of…",
        (Option(prompt, prompt, question) for prompt, question in PROMPTS.items()),
        BACKSTORIES,
    )
    boxes = [
        Box(f"story{n}", each, BACKSTORY_LENGTH - TITLE_LENGTH, hint=PROMPTS[each]) for n, each in enumerate(prompts)
    ]
    written = yield from fill("Your backstory", *boxes, *more)
    return {"backstory": [f"{box.label}: {written.pop(box.key)}" for box in boxes], **written}


def tell_backstory(character: Character, play: Play) -> None:
    if character.backstory:
        play.note(f"From {character.handle}'s past:")
    for story in character.backstory:
        play.quote(story)
