"""Tables: seats and tokens, the stored log, live updates, and driving the bots."""
