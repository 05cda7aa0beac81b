# An effect is an amount, rolled once, then each statistic that it raises or lowers.
# "target." is the faction acted against.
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
