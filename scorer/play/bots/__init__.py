"""Players that need no person: one that moves at random, and a sensible one for each rule set."""
