"""Every kind of challenge. Each says what its next test is, and what follows from the result."""
