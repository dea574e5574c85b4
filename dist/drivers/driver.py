"""Calls a Python function for Dualgrade: driver.py FILE NAME. Needs Python 3.9, and no package.

function.ts describes the job on standard input, and forks.ts the messages on the channel.
"""

from __future__ import annotations

import contextlib
import dataclasses
import datetime
import decimal
import enum
import importlib
import importlib.util
import inspect
import json
import os
import random
import signal
import stat
import sys
import threading
import traceback
import uuid
import warnings
from collections.abc import AsyncIterable, Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn
from urllib.parse import urlsplit

EXPLAINED_FAILURE = 70
CHANNEL = 3
PROJECT_FILES = ("pyproject.toml", "setup.py", "requirements.txt")
# Under `fixture`, the working folder is not the application's.
ROOT = Path(os.environ.get("DUALGRADE_ROOT", ".")).resolve()


class Problem(Exception):
    """A fault that needs no traceback."""


class NeedsWrapper(Problem):
    pass


# Finding the function


def import_file(file: Path) -> ModuleType:
    """Imports a file under the name that its application knows it by."""
    if sys.hexversion < 0x03090000:
        raise Problem(f"it needs Python 3.9 or later, and {sys.executable} is older.")
    if not file.is_file():
        raise Problem(f"there is no file {os.path.relpath(file, ROOT)}. Check the path.")
    projects = (own for own in file.parents if any((own / name).exists() for name in PROJECT_FILES))
    project = next(projects, ROOT)
    roots = [root for root in (project / "src", project, ROOT) if root in file.parents]
    top = next(own for own in file.parents if not (own / "__init__.py").exists())
    sys.path[:0] = map(str, roots)

    # A folder with no __init__.py can be a package too, or else it holds scripts.
    if roots and top != roots[0] and top == file.parent and is_namespace(file, roots[0]):
        sys.path.append(str(top))
        top = roots[0]
    else:
        sys.path.insert(0, str(top))
    name = ".".join(file.relative_to(top).with_suffix("").parts).removesuffix(".__init__")
    module = importlib.import_module(name)
    if Path(module.__file__ or "").resolve() != file.resolve():
        raise Problem(f'"import {name}" gives {module.__file__}. Rename your file.')
    return module


def is_namespace(file: Path, root: Path) -> bool:
    parts = file.parent.relative_to(root).parts
    if not all(part.isidentifier() for part in parts):
        return False
    spec = importlib.util.find_spec(parts[0])
    return spec is not None and str(root / parts[0]) in (spec.submodule_search_locations or [])


def find_function(module: ModuleType, name: str) -> Callable[..., Any]:
    *path, last = name.split(".")
    owner: Any = module
    for part in path:
        owner = getattr(owner, part, None)
    if not callable(getattr(owner, last, None)):
        names = ", ".join(functions_of(module)) or "none"
        raise Problem(f"the file has no such function. Its functions are: {names}.")
    is_unbound = not isinstance(inspect.getattr_static(owner, last, None), (staticmethod, classmethod))
    if inspect.isclass(owner) and is_unbound:
        needed = [own["name"] for own in parameters_of(owner) if own["isRequired"]]
        if needed:
            raise NeedsWrapper(f"{owner.__name__}() needs arguments: {', '.join(needed)}.")
        owner = owner()
    function: Callable[..., Any] = getattr(owner, last)
    return function


def functions_of(module: ModuleType) -> Iterator[str]:
    for name, value in vars(module).items():
        if not callable(value) or getattr(value, "__module__", None) != module.__name__:
            continue
        if inspect.isclass(value):
            methods = (key for key, member in vars(value).items() if inspect.isroutine(member))
            yield from (f"{name}.{key}" for key in methods if not key.startswith("_"))
        else:
            yield name


def named_parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    parameters = inspect.signature(function).parameters.values()
    return [own for own in parameters if own.kind not in (own.VAR_POSITIONAL, own.VAR_KEYWORD)]


def parameters_of(function: Callable[..., Any]) -> list[dict[str, Any]]:
    return [
        {"name": own.name, "isRequired": own.default is own.empty, "type": type_of(own)}
        for own in named_parameters(function)
    ]


def type_of(parameter: inspect.Parameter) -> str:
    if parameter.annotation is parameter.empty:
        return ""
    if inspect.isclass(parameter.annotation) and dict in parameter.annotation.__mro__:
        return "dict"
    if isinstance(parameter.annotation, str):
        return parameter.annotation
    return inspect.formatannotation(parameter.annotation)


def describe(module: ModuleType, name: str, output: str, obstacle: str | None) -> NoReturn:
    try:
        function, source = find_function(module, name), ""
        with contextlib.suppress(OSError, TypeError):
            source = inspect.getsource(function)
        description = {"parameters": parameters_of(function), "source": source, "forkObstacle": obstacle}
        write(output, json.dumps(description))
    except BaseException as error:
        fail(output, error, "making its object raised")
    end(0)


# Calling it


def call(function: Callable[..., Any], arguments: dict[str, Any]) -> str:
    unnamed = [own for own in named_parameters(function) if own.kind is own.POSITIONAL_ONLY]
    positional = [arguments.pop(own.name, own.default) for own in unnamed]
    result = function(*positional, **arguments)
    if inspect.isawaitable(result) or isinstance(result, AsyncIterable):
        # Slow to import, and most functions do not need it.
        import asyncio

        return asyncio.run(awaited_text(result))
    return text_of(result)


async def awaited_text(result: Any) -> str:
    if inspect.isawaitable(result):
        result = await result
    if isinstance(result, AsyncIterable):
        return joined([chunk async for chunk in result])
    return text_of(result)


def text_of(result: Any) -> str:
    if isinstance(result, str):
        return result
    if isinstance(result, Iterator):
        return joined(list(result))
    if member(result, "type") == "message" and isinstance(member(result, "content"), list):
        blocks = member(result, "content")
        return "".join(member(own, "text") for own in blocks if member(own, "type") == "text")
    return json.dumps(result, ensure_ascii=False, default=plain)


def joined(chunks: list[Any]) -> str:
    if all(isinstance(chunk, str) for chunk in chunks):
        return "".join(chunks)
    if all(isinstance(chunk, bytes) for chunk in chunks):
        return b"".join(chunks).decode()
    if member(chunks[0], "type") == "message_start":
        return "".join(member(member(event, "delta"), "text") or "" for event in chunks)
    return text_of(chunks)


def member(value: Any, name: str) -> Any:
    return value.get(name) if isinstance(value, dict) else getattr(value, name, None)


def plain(value: Any) -> Any:
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=str)
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if isinstance(value, (decimal.Decimal, uuid.UUID, Path)):
        return str(value)
    raise NeedsWrapper(f"it returned an object of {type(value).__name__}. Return text or plain data.")


def answer(module: ModuleType, name: str, job: dict[str, Any]) -> NoReturn:
    output = os.environ["DUALGRADE_OUTPUT"]
    try:
        write(output, call(find_function(module, name), job["arguments"]))
    except BaseException as error:
        fail(output, error, "it raised")
    end(0)


def fail(output: str, error: BaseException, what: str) -> NoReturn:
    explanation = {"message": str(error), "needsWrapper": isinstance(error, NeedsWrapper)}
    if not isinstance(error, Problem):
        failure = traceback.TracebackException.from_exception(error)
        frames = [own for own in failure.stack if not is_machinery(own.filename)]
        failure.stack[:] = frames
        sys.stderr.writelines(failure.format())
        own_frames = [own for own in frames if is_own(own.filename)]
        places = [f"{os.path.relpath(own.filename, ROOT)}:{own.lineno}" for own in own_frames]
        explanation = {"message": f"{what} {type(error).__name__}: {error}", "places": places[::-1]}
    write(output, json.dumps(explanation))
    end(EXPLAINED_FAILURE)


def is_machinery(file: str) -> bool:
    return file in (__file__, importlib.__file__) or file.startswith("<frozen importlib")


def is_own(file: str) -> bool:
    return not file.startswith(("<", os.path.dirname(os.__file__))) and "-packages" not in file


def write(file: str, text: str) -> None:
    Path(file).write_bytes(text.encode(errors="replace"))


def flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()


def end(code: int) -> NoReturn:
    """Does not wait for the application's threads."""
    flush()
    os._exit(code)


# Importing once, and forking for each sample. Linux only.


def shared_resources() -> set[str]:
    """What forks would share, so that one could change it for another. A log file is only written to."""
    found = set()
    for name in os.listdir("/proc/self/fd"):
        link = f"/proc/self/fd/{name}"
        with contextlib.suppress(OSError):
            mode = os.stat(link).st_mode
            is_log = stat.S_ISREG(mode) and not os.lstat(link).st_mode & stat.S_IRUSR
            if not is_log and not stat.S_ISCHR(mode):
                found.add(os.readlink(link))
    if " rw-s " in Path("/proc/self/maps").read_text(errors="replace"):
        found.add("shared memory")
    return found


def fork_obstacle(resources_before: set[str], random_before: object) -> str | None:
    opened = shared_resources() - resources_before
    if opened:
        return f"leaves {min(opened)} open"
    if random.getstate() != random_before:
        return "seeds or uses the random module, which a fork seeds again"
    if "uvloop" in sys.modules:
        return "loads uvloop, whose connections cannot be told apart"
    if threading.active_count() > 1:
        return "starts a thread"
    # A library that is made for forking, such as NumPy's BLAS, stops its own threads at the first fork.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        os.waitpid(os.fork() or os._exit(0), 0)
    return "starts a thread" if len(os.listdir("/proc/self/task")) > 1 else None


def tell(**message: Any) -> None:
    os.write(CHANNEL, json.dumps(message).encode() + b"\n")


def report_exits(*_: object) -> None:
    with contextlib.suppress(ChildProcessError):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            tell(kind="exit", pid=ended[0], code=os.waitstatus_to_exitcode(ended[1]))


def serve(module: ModuleType, name: str) -> NoReturn:
    flush()
    own_handler = signal.signal(signal.SIGCHLD, report_exits)
    tell(kind="ready")
    for line in open(CHANNEL, "rb", closefd=False):
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, own_handler)
            enter_sample(json.loads(line))
            answer(module, name, read_job())
    end(0)


def enter_sample(sample: dict[str, Any]) -> None:
    os.setsid()
    tell(kind="start", id=sample["id"], pid=os.getpid())
    os.close(CHANNEL)
    os.environ.update(sample["environment"])
    os.dup2(os.open(sample["inputFile"], os.O_RDONLY), 0)
    log = os.open(sample["logFile"], os.O_WRONLY | os.O_APPEND)
    os.dup2(log, 1)
    os.dup2(log, 2)
    relay = urlsplit(os.environ["ANTHROPIC_BASE_URL"])

    # A client that was made on import has the same key in every fork, so the relay goes by its address.
    def bind_to_own_address(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "socket.connect" and arguments[1] == (relay.hostname, relay.port):
            arguments[0].bind((sample["address"], 0))

    sys.addaudithook(bind_to_own_address)


def read_job() -> dict[str, Any]:
    with open(0, "rb", closefd=False) as stream:
        job: dict[str, Any] = json.load(stream)
    return job


def main() -> NoReturn:
    file, name = sys.argv[1:]
    sys.argv[:] = [file]
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(os.path.realpath(__file__))]
    output, job = os.environ["DUALGRADE_OUTPUT"], read_job()
    os.dup2(2, 1)
    may_fork = job.get("mayFork")
    resources = shared_resources() if may_fork else set()
    random_state = random.getstate()
    try:
        module = import_file(ROOT / file)
    except BaseException as error:
        fail(output, error, f"importing it with {sys.executable} raised")
    if "arguments" in job:
        answer(module, name, job)

    obstacle = fork_obstacle(resources, random_state) if may_fork else None
    if not may_fork or obstacle:
        describe(module, name, output, obstacle)
    # A constructor runs for the description, and the samples must not see what it changes.
    describer = os.fork() or describe(module, name, output, None)
    code = os.waitstatus_to_exitcode(os.waitpid(describer, 0)[1])
    if code != 0:
        end(code)
    serve(module, name)


if __name__ == "__main__":
    main()
