"""Finds a mistyped card by asking the players which card really lies on the table.

When a line does not fit the record, the typo may be in that line or in an earlier one, and only
the players can see which. `mending.mend` is the way in. It hands each refused entry to `in_a_move`
or to `in_a_hand`, which ask their questions and correct a `Draft` of the hand.
"""
