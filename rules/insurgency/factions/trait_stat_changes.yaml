# Every trait, in the order of the d10, and how it changes a new faction's statistics. Security and Loyalty move in
# steps of 10. The traits with an `about` have their rules in traits.py.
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
