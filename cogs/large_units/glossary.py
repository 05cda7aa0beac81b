"""What /rules says about large units."""

from rules.core.names import count
from rules.large_units.tricks.costs_and_limits import TRICKS

GLOSSARY = {
    "Unit": "A company, a boarding party or a rig, played as one character. It rolls once in a round, and divides"
    " the hits among assess, attack, maneuver and reinforce. An 8 or 9 is one hit, and a 10 is two.",
    "Pools": "Primary serves one action type, and secondary two. Half the hits from either, rounded up, can go only"
    " to that pool's types. Desperation's hits go anywhere, but it gets no Enhancement.",
    "Enhancement": "Extra hits on a primary or secondary roll that scored at least one. They buy only Tricks of the"
    " three action types in those pools.",
    "Advantage": "Durability, Intellect, Power, Social and Speed. Each level above the opponent is 2 Enhancement, and"
    " each below is 1 difficulty. Attacks set Power against Durability, Identify Vulnerability compares Intellect,"
    " and Evasive Maneuvers compares Speed.",
    "Defense": "The difficulty of attacking a unit. It is paid before any attack Trick.",
    "Integrity": "The difficulty of a social action against a unit.",
    "Injuries": "How much more damage a unit can take.",
    "Demoralized": "Damage has left a unit with half its Injuries or fewer. It lasts until the unit is above half,"
    " or the battle ends. It adds difficulty: 1, unless the GM has changed that house rule.",
    "Taken Out": "A unit has no Injuries left, and takes no more turns.",
    "Complication": "It lands on a unit's next roll. Each level that is not bought off with a hit is 1 damage.",
    "Vulnerability": "A unit has as many as its desperation pool, hidden until identified. Whoever identifies one"
    " leverages it for +1 Advantage, or for +2 difficulty on its owner's rolls. That choice holds for the battle.",
    "Boarding": "A party that is aboard a rig may aim past its Durability. Damage to the lookouts, guns, engine or"
    " workshop adds difficulty to one action type. Damage to its operators is a Complication.",
    "Individual": "One person against a unit, once in a round. The difficulty is Defense for an attack, Integrity"
    " for a social action, and otherwise the desperation pool. The unit's Advantage counts too.",
} | {name: f"{each.kind.title()}, {count(each.cost, 'hit')}. {each.about}" for name, each in TRICKS.items()}
