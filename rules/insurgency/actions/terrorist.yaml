# An effect is an amount, rolled once, then each statistic that it raises or lowers.
Suicide Bombing:
  kinds: [terrorist]
  needs: No Innocents
  test: organization
  modifier: loyalty
  bonus: 2
  success: [[1d10, -stability, -popularity], [2d100, +casualties]]
  failure: [[2d10, +casualties], ["1", -stability], [1d10, -popularity]]
