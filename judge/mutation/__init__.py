"""Small reversible edits: faults that checks must catch, and rewrites that they must not."""
