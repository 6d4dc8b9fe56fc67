"""A stand-in driver: runs each line that it is sent, and replies with `result`."""

import json
import os
import sys

scope: dict[str, object] = {"os": os, "sys": sys}
for line in sys.stdin:
    try:
        exec(json.loads(line), scope)  # noqa: S102
        reply = scope.pop("result", None)
    except Exception as error:  # noqa: BLE001
        reply = {"raised": type(error).__name__}
    os.write(3, json.dumps(reply).encode() + b"\n")
