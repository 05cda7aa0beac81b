# What /rules says, in our own words. Weapons, abilities, threats and factions are added from their own tables.
Roll: >-
  Five dice: as many d10s as your rating in the tactic, and d6s for the rest. Each 6 or more is a success, and
  each 1 takes one away.
Success: A die that shows 6 or more. Net successes give the outcome, and progress is built on them.
Botch: A die that shows 1. It takes one success away, unless a peripheral turns it into a success.
Outcome: >-
  By net successes: −2 or fewer is a dramatic failure and −1 a solid one, which the GM narrates. 0 is a marginal
  failure and 1 a marginal success, narrated together. 2 is a solid success and 3 or more a dramatic one, which
  the player narrates.
Progress: >-
  Your successes, doubled by some blades, plus 3 for Aggression, plus a power's rating. It is never below 0.
  It turns the dial, or lowers danger or fatigue.
Dial: It runs from 1 to 20 and round again. Whoever takes it onto or past a multiple of 5 scores a hit.
Hit: >-
  Scored on the dial, and spent on a threat, a move to the next navpoint, or an agenda. Spend any that are left
  over with /hits.
Danger: >-
  It rises in the GM's phase and starts each scene at 0. Ending a round at 10 or more fails an evasion or an
  intrigue, and can take a character out of the campaign.
Fatigue: What powers cost. You can carry 10. You lose 5 after each scene, and all of it after a mission.
Round: The GM's phase, then one turn for each character in any order, then the check for anyone at 10 danger.
Receiver: A cyborg with blades, subroutines and an Ultimate. Ignition clears their danger, and they can reboot.
Partisan: A human with trainings and talents, which need no Signal. A Partisan cannot reboot.
Peripheral: A possession tied to one tactic. It turns one botch into a success, unasked.
Library: A past tied to one kind of scene. Each 10 counts as two successes there, unasked.
Blade: A Receiver's always-on edge. A Partisan's training does the same job.
Training: A Partisan's always-on edge. A Receiver's blade does the same job.
Subroutine: >-
  A Receiver's power. It needs the Signal, costs 2 or 3 fatigue and adds its rating to a roll's progress. Its hits
  can hurt anything.
Talent: A Partisan's power. It costs 2 fatigue and adds its rating to a roll's progress, but hurts no vehicle or cover.
Reboot: A Receiver at 10 danger or more sets it to 0. By our house rule, once a mission. It does not use the turn.
Relationship: >-
  What another character is to yours. Once triggered, it can be invoked in that round or the next, and must then
  be stoked before it works again.
Invoke: Spend a triggered relationship for 5 sure successes in place of a roll.
Stoke: In downtime, play a conversation to renew one relationship, and change its kind if you like.
Downtime: The quiet between missions, in which each character may stoke one relationship.
Ultimate: >-
  With three arrows and subroutines online, a Receiver spends the turn to roll 5d10, for 2 hits a success that can
  hurt anything. Arrows are lost when the fight ends.
Arrow: >-
  One third of an Ultimate's charge. In combat, gain one by reaching 15 danger, spending a triggered
  relationship, skipping a turn for 5 fatigue, or from a surge.
Collateral damage: >-
  The 1s on an Ultimate's dice. One is forgiven. Two are irresponsible, and cost a pillar 1. Three or more are
  bloodthirsty, and fail the mission.
Signal: >-
  Ignited once in a scene, it clears every Receiver's danger and brings subroutines online. It starts up, or
  dirty in an extreme emergency.
Signal Wars: >-
  Each round after ignition a d6 is rolled. At or under Signal Strength the Signal gains a step, and otherwise it
  loses one. From the top, the steps are surge, up, dirty, jammed, down and abort.
Withdrawal: >-
  The party can vote to leave a scene, which fails the mission. With the Signal down, death squads give chase.
  Anyone at 10 danger or more must reboot or go down.
Death squads: >-
  They chase a party that withdraws with the Signal down, and fight one that stays until abort. Against them there
  is no Signal and no withdrawing, and whoever ends a round at 10 goes down alone.
Strongpoint: >-
  Cover for infantry: a pillbox, an APC, a chopper. Subroutines and some ordnance hurt those inside. Any other
  hit forces one of them out.
Ordnance: >-
  Special weapons, added to Storm or Flank. What you capture lasts for the mission. What you buy or are granted is
  yours until it is used up.
Gas mask: It spares a Partisan the 1 danger that tear gas adds each round. A GM hands them out.
Reinforcement: Allies whom a GM adds to a fight. One player can tap each of them once a round, with no cost to the turn.
Navpoint: One of up to four stages of an evasion. A hit moves you, or any ally, on to the next.
Alarm: The danger that everyone still in an evasion takes each round.
Pressure: The danger that everyone in an intrigue takes each round.
Agenda: >-
  A goal of 1 to 5 hits in an intrigue. A sequential one opens once the one before is settled. Of competing ones,
  whichever alone is full at a round's end prevails, and a hit may be taken off a rival.
Affinity: >-
  A secret leaning to one faction. It adds that faction's Loyalty to your UPs after each mission, or twice that
  for a Partisan. Revoking it costs 10 UPs.
Vote: A majority of the players who are not away carries it. A GM breaks ties, and may decide outright.
Mission: >-
  One or more scenes with something at stake. At its end UPs are paid, fatigue clears, reboots return and captured
  ordnance is given up.
Regime Action: A mission to stop the Regime. If the Resistance fails, a pillar loses the stake.
Resistance Action: A mission of the Resistance's own. If it succeeds, a pillar gains the stake.
War Room: The board that tracks the pillars, Signal Strength, the factions and the cycle of missions. See /warroom.
Pillar: >-
  Population, Fighters and International each run from 0 to 10. Each adds 1 to Signal Strength from 4, and 2 from 8.
Signal Strength: >-
  From 0 to 6. Up to 1 is an extreme emergency, in which the Signal ignites dirty. 2 to 4 is an uncertain outcome.
  From 5 victory is imminent, and Jammers are loose.
EyeOps: >-
  The phase after a Regime Action and a Resistance Action. The GM picks a Regime move, and the players a faction to
  answer it. Neither side may repeat its last move.
Loyalty: A faction's commitment, from 1 to 5. It sets the size of its wave and its EyeOps move, and adds to UPs.
Loyalty check: Under PsyOps, a die for each of two factions. At or under its Loyalty, the faction gains a wave.
Favor: A mission for a faction. If it succeeds, the faction gains 1 Loyalty and a wave.
Fallout: A faction goes its own way. Unless a mission stops it, each pillar loses that faction's Loyalty.
Great Betrayal: A Fallout that comes when victory is imminent.
Wave: A faction's help in a scene, as strong as its Loyalty. Call one with /wave. It does not use the turn.
UPs: >-
  Upgrade points. Each mission pays the sum of the factions' Loyalty for every scene played. A tactic costs 5 times
  its new rating, and a power's rating 10 times. A peripheral is 15, a new power 20, and a library or blade 30.
Ordnance points: >-
  The party spends them by vote. An LMG or a chemical laser is 3. For 1: a reload of either, two grenades, two tear
  gas grenades, an RPG, a sniper rifle or a street sweeper.
Block Wars: >-
  A fight for 16 nodes. Each phase the Regime makes one move and the Resistance three, each a mission for a
  neighbouring node. Take all 16 to win. You lose at 20 casualties, or with no node left.
Block: Four nodes around a diamond. Holding all four gives the resource inside.
Airstrike: 4 casualties, less 1 for each anti-aircraft block and 1 for every two supply nodes held.
Full offensive: >-
  The Regime attacks one node, never two phases running. A second wave comes on a d10 of 5 or less, and a third on
  2 or less. Lose or withdraw, and the node falls.
Capital: A block that gives the Resistance a fourth move in each phase.
Anti-aircraft: A block that takes 1 off each airstrike.
Signal tower: A block that takes 1 off each Signal Wars check.
Stronghold: A block that gives 2 ordnance points a phase, and takes 1 off the chance of each follow-up wave.
Utility: A block that gives 2 waves a phase.
Supply node: A corner of the map. Every two held take 1 off an airstrike, and one in a held block gives a wave a phase.
