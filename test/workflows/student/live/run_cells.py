"""Runs the cells on standard input in a real kernel, and prints what each gave, as JSON.

A cell that holds INTERRUPT is interrupted once it has made the file `looping`.
"""

import json
import os
import sys
import threading
import time

from jupyter_client.manager import start_new_kernel


def interrupt_when_looping():
    while not os.path.exists("looping"):
        time.sleep(0.05)
    os.remove("looping")
    manager.interrupt_kernel()


def run(code):
    given = {"text": "", "html": []}

    def note(message):
        content = message["content"]
        data = content.get("data", {})
        given["text"] += content.get("text", "") + data.get("text/plain", "")
        given["html"] += [data["text/html"]] if "text/html" in data else []
        if "image/png" in data:
            given["picture"] = True
        if "ename" in content:
            given["error"] = f"{content['ename']}: {content['evalue']}"

    if "INTERRUPT" in code:
        threading.Thread(target=interrupt_when_looping, daemon=True).start()
    client.execute_interactive(code, output_hook=note, timeout=200, stop_on_error=False)
    return given


cells = json.load(sys.stdin)
manager, client = start_new_kernel(kernel_name="tested", startup_timeout=200, stdout=sys.stderr)
try:
    print(json.dumps({name: run(code) for name, code in cells.items()}))
finally:
    manager.shutdown_kernel(now=True)
