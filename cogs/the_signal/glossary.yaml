# For /rules. The rolled moves are written from their table. {house.…} is the campaign's house rule.
Rolling: Roll 2d6 and add modifiers. 10+ is a clean success, 7–9 succeeds at a cost, and 6− goes wrong.
Tags: A character starts with two. Each one that fits a roll adds 1, to a limit of +2.
Languages: They need no roll and no tag. A character gets by at the level on their sheet.
Assist: Another character gets +1, and the result's consequences fall on you both. One Assist counts on a roll.
Listen: Decide before rolling. You throw three dice and keep the two highest, and gain 1 Exposure.
Pull Strings: >-
  A private request, with no roll. Minor costs 1, Significant 2 and Major 3. The Commission takes Standing and
  is always on record. A faction or a contact takes Favours, and names nobody unless you want the credit.
Standing: "Buys official help from the Commission. It is private. House rule: a character starts with {house.standing}."
Favours: "Buy unofficial help from a faction or a contact. They are private. House rule: a character starts with {house.favours}."
Contacts: >-
  People known only to you and the GM. One handles Minor requests, or Significant ones once deepened, and never
  Major. House rule: a character starts with {house.contacts}.
False clue: >-
  Pay one more when you Pull Strings, and one clue about the outcome misleads. The request counts as a size larger
  for a contact's reach.
Framing: A false clue that points to a player's character. The GM asks that player first, and never says for whom.
Trust: >-
  The team's pool, which starts at 2. After a roll one player proposes spending a token, and another or a GM agrees.
  An act against the team costs a token, and nobody is named. House rule: a token adds {house.token}, once a roll.
Harm: The track runs Shaken, Hurt, Broken. Harm moves you one step, or two if it is severe.
Shaken: −1 when nerve matters to a roll. A restful scene clears it.
Hurt: −1 when the injury matters to a roll. It takes Recover, in downtime.
Broken: You can only look on. Here, you roll only when a GM calls for it. It takes Recover, in downtime.
Death: Only with the player's agreement. The player of a Broken character may choose it.
Exposure: >-
  How far the Signal has got in, from 0 to 6. It rises when you Listen, miss Work the Signal, waver in Hold Steady,
  or the GM says so. The GM reveals what it does.
Secret Loyalty: >-
  Some characters also serve someone else. You opt in, and the GM decides. Tell no other player whether you have one.
  House rule: the cast holds {house.loyalties} at most.
Orders: A secret task for each chapter, from whomever you serve. Completing it earns Favours. Ignoring it may cost you.
Consent: Exposing a player's character, or any serious conflict, needs that player's agreement out of character.
Downtime: Between chapters, each character may take one action. The table reads a cover story, and the GM the truth.
Recover: A Downtime Action. Move one step back up the harm track.
Dig: A Downtime Action. Get one answer about the last case, or one clue to who arranged an outcome.
Cultivate: A Downtime Action. Gain a Minor contact, or deepen one to Significant.
File a report: A Downtime Action. Gain 1 Standing.
Make yourself useful: A Downtime Action. Gain 1 Favour.
Development: "House rule: after a chapter you may rewrite a tag or add one, up to {house.tags} tags."
