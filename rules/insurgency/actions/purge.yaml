# Open to both sides. Its +1 Loyalty is one step of 10.
Purge:
  kinds: [government, terrorist]
  test: organization
  modifier: security
  success: [["1", +loyalty], [1d10, -strength]]
  failure: [[1d10, -strength], [1d10/2, -organization]]
