"""Sends the usual ways of opening a file or an address through `Paths`."""

from __future__ import annotations

import builtins
import io
import os
import sys
from collections.abc import Callable
from functools import partial, update_wrapper
from types import FunctionType, ModuleType
from typing import Any

from driver_notices import notify
from driver_paths import ABSOLUTE, Paths

# Functions that test a path themselves or pass it to compiled code, by module. Each has its
# parameters as far as the path, and the mode that it opens in unless its next parameter is `mode`.
OPENERS = {
    "numpy": ["loadtxt fname r", "genfromtxt fname r", "fromfile file r"]
    + ["savetxt fname w"],
    "pandas.io.common": ["get_handle path_or_buf mode"],
    "h5py": ["File.__init__ self name mode"],
    "arviz": ["from_netcdf filename r"],
    "xarray": ["open_dataset filename_or_obj r"],
    "cmdstanpy": ["CmdStanModel.__init__ self stan_file r"],
    "runpy": ["run_path path_name r"],
}


class Builtin:
    """Like a built-in function, it does not become a method when a class holds it."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self.call = call

    def __call__(self, *args: Any, **options: Any) -> Any:
        return self.call(*args, **options)


def as_text(path: Any) -> str | None:
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    return text if isinstance(text, str) and text and "\0" not in text else None


def redirect(paths: Paths, owner: Any, rule: str) -> None:
    dotted, *parameters, mode = rule.split()
    *owners, name = dotted.split(".")
    for step in owners:
        owner = getattr(owner, step, None)
    original: Any = getattr(owner, name, None)
    if original is None:
        return
    at, keyword = len(parameters) - 1, parameters[-1]

    def call(*args: Any, **options: Any) -> Any:
        given = {**options, **dict(zip([*parameters, "mode"], args))}
        how = str(given.get("mode", "r")) if mode == "mode" else mode
        path = as_text(given.get(keyword))
        if path and not given.get("opener"):
            place = paths.to_write(path) if set(how) & set("wax") else paths.to_read(path)
            if place != path and keyword in options:
                options[keyword] = place
            elif place != path:
                args = (*args[:at], place, *args[at + 1 :])
        return original(*args, **options)

    wrapper = call if isinstance(original, FunctionType) else Builtin(call)
    setattr(owner, name, update_wrapper(wrapper, original))
    # The rest of a library that was preloaded has already taken the function from its inner module.
    package, _, inner = getattr(owner, "__name__", "").partition(".")
    for path in list(sys.modules) if inner else []:
        names = vars(sys.modules[path]) if path.startswith(f"{package}.") else {}
        if names.get(name) is original:
            names[name] = wrapper


def redirect_all(paths: Paths, rules: list[str], module: ModuleType) -> None:
    for rule in rules:
        redirect(paths, module, rule)


def download(paths: Paths, address: str) -> io.BytesIO | None:
    """Read whole, as the code may save it over the file that it comes from."""
    found = paths.to_read(address)
    if found == address:
        return None
    with io.FileIO(found) as file:
        return io.BytesIO(file.readall())


def redirect_urllib(paths: Paths, request: Any) -> None:
    fetch = request.urlopen

    def urlopen(url: Any, *args: Any, **options: Any) -> Any:
        address = getattr(url, "full_url", url)
        body = download(paths, address)
        if body is None:
            return fetch(url, *args, **options)
        return request.addinfourl(body, request.http.client.HTTPMessage(), address, 200)

    request.urlopen = urlopen


def redirect_requests(paths: Paths, requests: Any) -> None:
    fetch = requests.Session.send

    def send(session: Any, request: Any, **options: Any) -> Any:
        body = download(paths, request.url)
        if body is None:
            return fetch(session, request, **options)
        response = requests.Response()
        vars(response).update(raw=body, status_code=200, url=request.url)
        response.encoding = "utf-8"
        return response

    requests.Session.send = send


def redirect_folders(paths: Paths) -> None:
    enter, make = os.chdir, os.makedirs

    def chdir(path: Any) -> None:
        text = as_text(path)
        enter(paths.to_enter(text) if text else path)
        # In a notebook, imports follow the current folder.
        if paths.is_inside(".") and os.getcwd() not in sys.path:
            sys.path.append(os.getcwd())

    def makedirs(name: Any, *args: Any, **options: Any) -> None:
        try:
            make(name, *args, **options)
        except OSError:
            # What the code writes there goes elsewhere, so the folder is not needed.
            path = as_text(name) or ""
            is_own = paths.is_inside(path) or paths.is_for_library(path)
            if is_own or not ABSOLUTE.match(path):
                raise

    vars(os).update(chdir=Builtin(chdir), makedirs=makedirs)


def redirect_files(paths: Paths) -> dict[str, Callable[[Any], None]]:
    """Returns what is still to do to each module, should it be imported."""
    redirect(paths, io, "open file mode")
    vars(builtins)["open"] = io.open
    redirect_folders(paths)
    return {
        **{name: partial(redirect_all, paths, each) for name, each in OPENERS.items()},
        "urllib.request": partial(redirect_urllib, paths),
        "requests": partial(redirect_requests, paths),
    }


def uploaded_files(*_args: Any, **_options: Any) -> dict[str, bytes]:
    """For Colab's `files.upload()`: the data files in the current folder."""
    code = (".py", ".ipynb", ".md", ".pdf", ".html", ".yaml")
    names = [name for name in sorted(os.listdir()) if not name.lower().endswith(code)]
    files = {}
    for name in filter(os.path.isfile, names):
        with io.FileIO(name) as file:
            files[name] = file.readall()
    notify(f"files.upload() was given {', '.join(files) or 'no file'}.")
    return files
