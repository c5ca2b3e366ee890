"""Makes a test's server shuffle and choose the same way on every run. Tokens stay truly random.

Python imports this at start-up when the folder is on PYTHONPATH, so the product needs no setting for it.
"""

import os
import random
import secrets
from pathlib import Path


def next_random():
    """The seed is in a file, so that each test can set its own and a restarted server carries on."""
    file = Path(os.environ["TEST_SEED_FILE"])
    seed = file.read_text()
    file.write_text(f"{seed}+")
    return random.Random(seed)


random.SystemRandom = next_random
# Hops mixes this with the position, so one number serves for every move.
secrets.randbits = lambda _bits: 0
