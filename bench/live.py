"""Runs each argument as a cell in a real kernel, and prints the seconds from its request to its reply."""

import sys
import time
from typing import Any

from jupyter_client.manager import start_new_kernel

manager, client = start_new_kernel(stdout=sys.stderr)


def ignore(_message: Any) -> None:
    return None


try:
    for code in sys.argv[1:]:
        began = time.perf_counter()
        content = client.execute_interactive(code, output_hook=ignore, timeout=120)["content"]
        if content["status"] != "ok":
            sys.exit(f"{code}\n{content['ename']}: {content['evalue']}")
        print(time.perf_counter() - began)
finally:
    manager.shutdown_kernel(now=True)
