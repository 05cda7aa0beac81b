# An effect is an amount, rolled once, then each statistic that it raises or lowers.
# "target." is the faction acted against.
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
