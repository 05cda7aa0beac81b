# An effect is an amount, rolled once, and each statistic that it raises or lowers.
# "target." is the faction acted against. Security and Loyalty move in steps of 10.

operations:
  Censorship:
    kinds: [government]
    against: insurgents
    test: equipment
    modifier: security
    success: [[1d10+5, -target.visibility], [1d10/2, +stability], [1d10/2, -popularity]]
    failure: [[1d10/2, -popularity, +target.visibility], ["1", -stability]]
  Arrest: &arrest
    kinds: [government]
    against: insurgents
    test: organization
    modifier: loyalty
    success: [[1d10, -target.organization], ["1", +stability]]
    failure: [[1d10/2, -popularity], ["2", -stability]]
  Leadership Arrest: {<<: *arrest, leadership: true}
  Search and Seizure:
    kinds: [government]
    against: insurgents
    test: popularity
    modifier: loyalty
    success: [[1d10, -target.equipment], ["1", -stability, -popularity]]
    failure: [[1d10/2, -stability, -popularity]]
  Boycott:
    kinds: [nonviolent]
    test: organization
    modifier: loyalty
    streak: true
    success: [["0", -stability], [1d10/2, +visibility], ["0", +popularity]]
    failure: []
  Sit-In:
    kinds: [nonviolent]
    test: organization
    modifier: loyalty
    success: [[1d10, +visibility], [1d10/2, +strength]]
    failure: [["1", -strength, +stability], [1d10/2, -popularity]]
  Bombing:
    kinds: [guerrilla]
    test: equipment
    modifier: security
    success: [[1d10/2, -stability, -popularity], [1d10, +visibility]]
    failure: [[1d100, +casualties], [1d10, -popularity], [1d10, +visibility], ["1", -equipment]]
  Assassination: &assassination
    kinds: [guerrilla]
    against: government
    test: organization
    modifier: loyalty
    success: [[1d10, -target.organization], [1d10/2, -stability], [1d10, -popularity]]
    failure: [[1d10/2, -popularity], ["1", -stability]]
  Leadership Assassination: {<<: *assassination, leadership: true, demagogues: true}
  Suicide Bombing:
    kinds: [terrorist]
    needs: No Innocents
    test: organization
    modifier: loyalty
    bonus: 2
    success: [[1d10, -stability, -popularity], [2d100, +casualties]]
    failure: [[2d10, +casualties], ["1", -stability], [1d10, -popularity]]
  Purge:
    kinds: [government, terrorist]
    test: organization
    modifier: security
    success: [["1", +loyalty], [1d10, -strength]]
    failure: [[1d10, -strength], [1d10/2, -organization]]

# In the order of the d10.
traits:
  Mass Appeal: {effects: [[2d10, +strength, +visibility]], contradicts: Secretive}
  Secretive: {effects: [[1d10, -strength, -visibility]], contradicts: Mass Appeal}
  Meshed In: {effects: [[1d10, +equipment], ["1", -security]], contradicts: Low Tech}
  Low Tech: {effects: [[1d10, -equipment], ["1", +security]], contradicts: Meshed In}
  Demagogue: {about: "Anyone may aim a Leadership Assassination at it, with results ×4 in place of ×2."}
  Clade Organization: {effects: [[1d10, -organization], ["1", +security, +loyalty]]}
  Ahimsa:
    about: "+10 on nonviolent actions. Guerrilla and terrorist actions cost it double the Popularity."
    contradicts: No Innocents
    insurgent: true
  No Innocents: {about: "Gains Suicide Bombing, and gives up Boycott and Sit-In.", contradicts: Ahimsa, insurgent: true}
  Front Group: {about: "After a failed action, an Organization test can save its Popularity. Each use costs −10 on the next."}
  Sub-Faction:
    about: "Starts with half its Strength, Organization and Visibility, and has no turn until one of them passes its parent's."
    insurgent: true

# One level for each 20 points of Equipment: morph, armor, weapon and points for a typical member.
equipment:
  Rag-tag: Case, no armor, improvised weapons, 600 CP
  Low: Worker pod, armor clothing, medium pistol, 800 CP
  Adequate: Exalt, light combat armor, SMG, 1,000 CP
  Good: Novacrab, heavy combat armor, railgun assault rifle, 1,200 CP
  Professional: Ghost, battlesuit, plasma rifle, 1,400 CP
