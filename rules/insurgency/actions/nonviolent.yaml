# An effect is an amount, rolled once, then each statistic that it raises or lowers.
Boycott:
  kinds: [nonviolent]
  test: organization
  modifier: loyalty
  streak: 1  # each earlier success in a row adds this to every result, and a failure ends the run
  success: [["0", -stability], [1d10/2, +visibility], ["0", +popularity]]
  failure: []
Sit-In:
  kinds: [nonviolent]
  test: organization
  modifier: loyalty
  success: [[1d10, +visibility], [1d10/2, +strength]]
  failure: [["1", -strength, +stability], [1d10/2, -popularity]]
