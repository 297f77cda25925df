"""The process in which a `python` agent runs."""

import importlib
import json
import sys

sys.path[0] = ""
module, name = sys.argv[1].rsplit(":", 1)
answer = getattr(importlib.import_module(module), name)
for line in sys.stdin:
    print(json.dumps(answer(json.loads(line)["input"])), flush=True)
