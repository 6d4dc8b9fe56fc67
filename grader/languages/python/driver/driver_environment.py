"""What a submission finds around it: a main module, its helpers, seeded generators and no windows."""

from __future__ import annotations

import builtins
import os
import random
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from itertools import takewhile
from types import FunctionType, ModuleType
from typing import Any

from driver_files import redirect_files, uploaded_files
from driver_paths import Paths


class AfterImport:
    """Adjusts a module when it is imported, so that only a submission that uses it pays for the import."""

    def __init__(self, name: str, adjust: Callable[[Any], None]) -> None:
        self.name = name
        self.adjust = adjust
        if name in sys.modules:
            adjust(sys.modules[name])
        else:
            sys.meta_path.insert(0, self)

    def find_spec(
        self, name: str, path: Any = None, target: Any = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name == self.name else None
        if spec and spec.loader:
            loader: Any = spec.loader
            execute = loader.exec_module

            def execute_and_adjust(module: ModuleType) -> None:
                execute(module)
                self.adjust(module)

            loader.exec_module = execute_and_adjust
        return spec


class Seeds:
    """Seeds the global generators, and gives each generator made without a seed a stream of its own."""

    def __init__(self, seed: int) -> None:
        self.load_seed = seed
        self.generators: list[Callable[[int], None]] = [random.seed]
        self.seed(seed)
        AfterImport("numpy.random", self.add_numpy)

        seed_instance = random.Random.seed

        def seed_from_entropy(
            generator: random.Random, a: Any = None, version: int = 2
        ) -> None:
            seed_instance(generator, self.entropy(16) if a is None else a, version)

        seed_global = random.seed
        replaced: Any = random
        replaced.Random.seed = seed_from_entropy
        replaced.seed = lambda a=None, version=2: seed_global(
            self.entropy(16) if a is None else a, version
        )
        # NumPy asks SystemRandom for the seed of every bare generator, and SystemRandom asks this.
        replaced._urandom = self.entropy
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(
                before=lambda: self.entropy(1), after_in_child=self.enter_worker
            )

    def add_numpy(self, module: Any) -> None:
        self.generators.append(module.seed)
        module.seed(self.current)

    def seed(self, seed: int) -> None:
        self.current = seed
        self.stream, self.draws = f"call {seed}", 0
        for seed_generator in self.generators:
            seed_generator(seed)

    def restart(self, seed: int, kept: list[Any]) -> None:
        """Also seeds the generators that the submission keeps, so that no task depends on an
        earlier one's draws.
        """
        self.stream, self.draws = f"kept {seed}", 0
        for generator in kept:
            own_seed = int.from_bytes(self.entropy(4), "little")
            if hasattr(generator, "bit_generator"):
                bits = generator.bit_generator
                bits.state = type(bits)(own_seed).state
            else:
                generator.seed(own_seed)
        self.seed(seed)

    def enter_statement(self, stream: int) -> None:
        """Imports draw entropy too, so a statement's streams must not depend on what was imported before."""
        self.stream, self.draws = f"statement {stream}", 0

    def enter_worker(self) -> None:
        """The workers of a pool must not all repeat their parent's streams."""
        self.stream, self.draws = f"{self.stream} worker {self.draws}", 0
        random.seed()

    def entropy(self, size: int) -> bytes:
        self.draws += 1
        return (
            random.Random(f"{self.stream} {self.draws}")
            .getrandbits(8 * size)
            .to_bytes(size, "little")
        )


def kept_generators(folder: str) -> list[Any]:
    """The generators at the top level of the submission's modules, or in their functions' defaults."""
    # Looking at the thousand preloaded modules would copy their pages into a forked process.
    later = list(takewhile("__main__".__ne__, reversed(sys.modules)))
    values = [
        value
        for module in map(sys.modules.get, ["__main__", *reversed(later)])
        if type(module) is ModuleType
        and str(vars(module).get("__file__")).startswith(folder + os.sep)
        for value in vars(module).values()
    ]
    return generators_among(values)


def generators_among(values: list[Any]) -> list[Any]:
    """Those in the defaults of functions count too."""
    functions = [value for value in values if type(value) is FunctionType]
    defaults = [value for function in functions for value in function.__defaults__ or ()]
    kinds = (
        random.Random,
        *(
            getattr(sys.modules.get("numpy.random"), name, random.Random)
            for name in ("Generator", "RandomState")
        ),
    )
    return [value for value in (*values, *defaults) if type(value) in kinds]


class Harmless:
    """Stands for IPython: every attribute is there, and every call does nothing."""

    def __getattr__(self, name: str) -> Harmless:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_args: Any, **_options: Any) -> Harmless:
        return self


def do_nothing(*_args: Any, **_options: Any) -> None:
    return None


def refuse_input(_prompt: object = "") -> str:
    raise EOFError("input() has nothing to read while the code is being marked")


def silence(*names: str) -> Callable[[Any], None]:
    def patch(module: Any) -> None:
        vars(module).update(dict.fromkeys(names, do_nothing))

    return patch


def without_windows(pyplot: Any) -> None:
    """Showing a figure ends it, as closing its window would, so that the next plot starts afresh."""

    def show(*_args: Any, block: Any = None, **_options: Any) -> None:
        if block is not False:
            pyplot.close("all")

    silence("pause", "ginput", "waitforbuttonpress")(pyplot)
    pyplot.show = show


def add_helpers(folder: str) -> None:
    """Lets the submission import its own modules. One named like a library hides it from them alone."""

    def is_library(name: str) -> bool:
        return (
            name in sys.modules
            or name in sys.builtin_module_names
            or PathFinder.find_spec(name) is not None
        )

    stems = [os.path.splitext(entry)[0] for entry in os.listdir(folder)]
    specs = {
        name: PathFinder.find_spec(name, [folder])
        for name in stems
        if name.isidentifier() and is_library(name)
    }
    clashes = {
        name: spec.origin
        for name, spec in specs.items()
        if spec and spec.origin and name != "__main__"
    }
    sys.path.append(folder)
    import_library = builtins.__import__

    def import_helper_first(
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Any = (),
        level: int = 0,
    ) -> Any:
        top = name.partition(".")[0]
        importer = str((globals or {}).get("__file__"))
        if (
            level
            or top not in clashes
            or not importer.startswith(folder + os.sep)
            or importer == clashes[top]
        ):
            return import_library(name, globals, locals, fromlist, level)
        alias = f"submitted_{top}"
        if alias not in sys.modules:
            module = sys.modules[alias] = ModuleType(alias)
            module.__file__ = clashes[top]
            if os.path.basename(clashes[top]) == "__init__.py":
                module.__path__ = [os.path.dirname(clashes[top])]
            SourceFileLoader(alias, clashes[top]).exec_module(module)
        return import_library(alias + name[len(top) :], globals, locals, fromlist, 0)

    if clashes:
        vars(builtins)["__import__"] = import_helper_first


def end_descendants_with_driver() -> None:
    """Windows has no process groups, but ends a job's processes when the last handle on it closes."""
    import ctypes

    kernel = vars(ctypes)["WinDLL"]("kernel32")
    kernel.CreateJobObjectW.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    extended_limits, flags_at, kill_on_close = 9, 4, 0x2000
    limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
    limits[flags_at] = kill_on_close
    kernel.SetInformationJobObject(job, extended_limits, limits, ctypes.sizeof(limits))
    kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))  # This process.


def colab_stand_in() -> ModuleType:
    """What magics.ts has a notebook import in place of `google.colab`."""
    module = ModuleType("colab_stand_in")
    files = Harmless()
    vars(files)["upload"] = uploaded_files
    vars(module).update(files=files, __getattr__=Harmless().__getattr__)
    return module


def checks_stand_in() -> ModuleType:
    """Stands for the package bayes_grader, installed or not, so that a notebook's checks do nothing."""
    module = ModuleType("bayes_grader")
    names = ["check", "hint", "pack", "show"]
    vars(module).update(dict.fromkeys(names, Harmless()), __all__=names, GradeError=RuntimeError)
    return module


def prepare_main(path: str) -> dict[str, Any]:
    """Makes this process look as if Python were running `path`, and returns its namespace."""
    if os.name == "nt":
        end_descendants_with_driver()
    # A notebook is not copied, and numba caches only the functions of a file that exists.
    if not os.path.exists(path):
        open(path, "wb").close()
    main = ModuleType("__main__")
    vars(main).update(
        __file__=path, __builtins__=builtins, display=do_nothing, get_ipython=Harmless
    )
    # It goes last, so that the submission's own modules are among those after it.
    del sys.modules["__main__"]
    sys.modules["__main__"] = main
    sys.argv = [path]
    sys.dont_write_bytecode = True
    vars(builtins)["input"] = refuse_input
    AfterImport("matplotlib", silence("use"))
    AfterImport("matplotlib.pyplot", without_windows)
    sys.modules["colab_stand_in"] = colab_stand_in()
    sys.modules["bayes_grader"] = checks_stand_in()
    folder = os.path.dirname(path)
    paths = Paths(os.environ.get("BAYES_GRADER_WORK", folder), folder)
    for name, redirect in redirect_files(paths).items():
        AfterImport(name, redirect)
    add_helpers(folder)
    return vars(main)
