"""Stakes: a contest for a Pot, and the chances in it."""
