"""Math-Verify's side of `benchmarks.marking`, run by its own Python.

It counts CPU time from the source of each key to the verdict, as our side does.
"""

import json
import sys
import time

from math_verify import parse, verify

outcomes = []
for case in json.load(sys.stdin):
    start = time.process_time()
    is_accepted = verify(parse(f"${case['key']}$"), parse(f"${case['answer']}$"))
    outcomes.append((time.process_time() - start, is_accepted))
json.dump(outcomes, sys.stdout)
