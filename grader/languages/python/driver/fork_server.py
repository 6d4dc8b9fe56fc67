"""Preloads SciPy, then forks a driver into fresh namespaces for each launch.

It runs inside the sandbox and never reads from a connection: only the children do.
Arguments: the driver, the socket's path, the number of clone(2), a seccomp filter,
and any further libraries to preload.
"""

from __future__ import annotations

import ast
import contextlib
import ctypes
import fcntl
import gc
import importlib
import json
import os
import resource
import signal
import socket
import struct
import sys
import types
from pathlib import Path
from typing import Any, NoReturn

PRELOADED = ["numpy", "scipy.stats", "scipy.special", "scipy.optimize"]
PRELOADED += ["scipy.integrate"]
NEW_USER_PID_NET_IPC_MOUNT = 0x78020000
MS_NOSUID, MS_NODEV, MS_NOEXEC, MS_BIND_RECURSIVE = 2, 4, 8, 0x5000
PR_SET_DUMPABLE, PR_SET_SECCOMP, PR_CAPBSET_DROP = 4, 22, 24
SIOCSIFFLAGS, CAPABILITY_VERSION = 0x8914, 0x20080522

libc = ctypes.PyDLL(None, use_errno=True)
# What the libraries wrote as they were imported, by folder. Each child has a new home.
home_files: dict[str, dict[str, bytes]] = {}


def call(name: str, *args: int | bytes | None) -> int:
    words = (ctypes.c_long(arg) if isinstance(arg, int) else arg for arg in args)
    result: int = getattr(libc, name)(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), name)
    return result


def mount(source: str, target: str, kind: str, flags: int, options: str = "") -> None:
    names = map(os.fsencode, (source, target, kind))
    call("mount", *names, flags, options.encode())


def preload_further(names: list[str]) -> None:
    """Any failure ends this server, and each submission then imports them itself."""
    threads = len(os.listdir("/proc/self/task"))
    for name in names:
        importlib.import_module(name)
    if len(os.listdir("/proc/self/task")) > threads:
        sys.exit("A thread may hold a lock at the moment of a fork.")
    for folder, _, files in os.walk(os.environ["HOME"]):
        home_files[folder] = {name: Path(folder, name).read_bytes() for name in files}


def preload(driver: str, further: list[str]) -> types.CodeType:
    """Compiles the driver, and imports SciPy and whatever the driver imports."""
    for name in PRELOADED:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    preload_further(further)
    if sys.path[0] == os.path.dirname(__file__):
        sys.path[0] = os.path.dirname(driver)
    with open(driver, "rb") as file:
        tree = ast.parse(file.read())
    kinds = (ast.Import, ast.ImportFrom)
    imports = ast.Module([node for node in tree.body if isinstance(node, kinds)], [])
    exec(compile(imports, driver, "exec", dont_inherit=True), {})  # noqa: S102
    code: types.CodeType = compile(tree, driver, "exec", dont_inherit=True)
    return code


def furnish(plan: dict[str, Any], uid: int, gid: int) -> None:
    """Gives the new namespaces their own user, files, /proc and loopback."""
    maps = {"setgroups": "deny", "uid_map": f"{uid} {uid} 1"}
    for name, text in {**maps, "gid_map": f"{gid} {gid} 1"}.items():
        with open(f"/proc/self/{name}", "wb", buffering=0) as file:
            file.write(text.encode())
    # An interpreter under /tmp must still show through the new /tmp.
    shown = {name: os.open(f"/tmp/{name}", os.O_PATH) for name in os.listdir("/tmp")}
    for path, size in plan["mounts"]:
        mount("tmpfs", path, "tmpfs", MS_NOSUID | MS_NODEV, f"size={size},mode=755")
    for name, descriptor in shown.items():
        os.mkdir(f"/tmp/{name}")
        # The self-test's folder has been removed since the server started.
        with contextlib.suppress(FileNotFoundError):
            mount(f"/proc/self/fd/{descriptor}", f"/tmp/{name}", "", MS_BIND_RECURSIVE)
        os.close(descriptor)
    mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC)
    mount("devpts", "/dev/pts", "devpts", MS_NOSUID, "newinstance,ptmxmode=666")
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", 1))


def confine(plan: dict[str, Any], seccomp: bytes) -> None:
    os.setsid()
    with contextlib.suppress(OSError):  # It fails one past the last capability.
        for capability in range(64):
            call("prctl", PR_CAPBSET_DROP, capability, 0, 0, 0)
    call("capset", struct.pack("Ii", CAPABILITY_VERSION, 0), bytes(24))
    program = ctypes.create_string_buffer(seccomp)
    header = struct.pack("HP", len(seccomp) // 8, ctypes.addressof(program))
    call("prctl", PR_SET_SECCOMP, 2, header, 0, 0)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_DATA, (plan["dataBytes"],) * 2)
    if plan["maxTasks"]:
        resource.setrlimit(resource.RLIMIT_NPROC, (plan["maxTasks"],) * 2)


def report(control: int, own_id: str, driver: int) -> NoReturn:
    """As the namespace's first process: reaps, and ends it when the driver ends."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    call("prctl", PR_SET_DUMPABLE, 0, 0, 0, 0)
    os.write(control, f"{own_id}\n".encode())
    while (ended := os.wait())[0] != driver:
        pass
    status = ended[1]
    code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)
    os.write(control, f"{code}\n".encode())
    os._exit(0)


def become_driver(channels: list[int], uid: int, gid: int, seccomp: bytes) -> None:
    control, requests, replies, errors = channels
    own_id = os.readlink("/proc/self")
    with open(control, "rb", closefd=False) as stream:
        plan = json.loads(stream.readline())
        furnish(plan, uid, gid)
        for folder in plan["folders"]:
            os.mkdir(folder)
        for path, size in plan["files"]:
            with open(path, "wb") as file:
                file.write(stream.read(size))
    for folder, files in home_files.items():
        os.makedirs(folder, exist_ok=True)
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
    os.chdir(plan["cwd"])
    os.environ["PWD"] = plan["cwd"]
    os.dup2(1, 3)
    for channel, number in (
        (requests, 0),
        (errors, 2),
        (replies, plan["replyDescriptor"]),
    ):
        os.dup2(channel, number)
        os.close(channel)
    confine(plan, seccomp)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    if driver := os.fork():
        report(control, own_id, driver)
    os.close(control)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()


def serve(path: str, clone: int, seccomp: bytes) -> None:
    """Returns only in a new child, ready to run the driver."""
    uid, gid = os.getuid(), os.getgid()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(path)
        listener.listen(1024)
        gc.freeze()
        gc.enable()
        os.write(3, b"\n")
        while True:
            channels = [listener.accept()[0].detach() for _ in range(4)]
            flags = NEW_USER_PID_NET_IPC_MOUNT | signal.SIGCHLD
            if call("syscall", clone, flags, 0, 0, 0, 0) == 0:
                break
            for channel in channels:
                os.close(channel)
    become_driver(channels, uid, gid, seccomp)


def main() -> None:
    _, driver, path, clone, seccomp, *further = sys.argv
    # Importing makes little garbage, so looking for it is time lost.
    gc.disable()
    code = preload(driver, further)
    serve(path, int(clone), bytes.fromhex(seccomp))
    sys.argv = [driver]
    sys.modules["__main__"] = module = types.ModuleType("__main__")
    module.__file__ = driver
    exec(code, vars(module))  # noqa: S102


if __name__ == "__main__":
    main()
