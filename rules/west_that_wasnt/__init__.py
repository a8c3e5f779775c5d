"""The West That Wasn't, in which checks are drawn from action cards."""

SYSTEM = "west-that-wasnt"
