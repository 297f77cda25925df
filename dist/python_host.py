"""The process in which a `python` agent runs. It needs only the standard library of Python 3.9 or later.

Its arguments are the entry, and the folders to import from. Requests arrive on stdin and events leave on stdout, a line
of JSON each. python.ts reads these events:

    loaded                        the agent is ready
    returned, value               a turn's result, as plain data
    failed, what, traceback       the import or a turn failed; `what` follows the words "The agent"
"""

from __future__ import annotations

import asyncio
import dataclasses
import datetime
import enum
import functools
import importlib
import inspect
import json
import math
import os
import sys
import traceback
from collections import defaultdict
from collections.abc import AsyncIterable, Callable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

Fields = dict[str, Any]
# Takes each request of one trial, and gives that turn's result, or something to await or to read to its end.
Conversation = Callable[[Fields], Any]
# Takes a trial's id, and begins a conversation that remembers nothing of any other.
Begin = Callable[[str], Conversation]


class Unusable(Exception):
    """A mistake that a traceback would not explain."""


def is_a(value: object, package: str, *names: str) -> bool:
    """Importing a framework takes seconds, so its classes are known by their names."""
    return any(each.__name__ in names and each.__module__.startswith(f"{package}.") for each in type(value).__mro__)


def prompt_of(request: Fields) -> str:
    given = request["input"]
    if is_chat(given):
        raise Unusable('takes one message at a time. Write the case as a "conversation", or give a function.')
    return given if isinstance(given, str) else json.dumps(given, ensure_ascii=False)


def is_chat(given: object) -> bool:
    return isinstance(given, list) and any(isinstance(item, dict) and "role" in item for item in given)


def messages_of(request: Fields) -> list[Any]:
    return request["input"] if is_chat(request["input"]) else [{"role": "user", "content": prompt_of(request)}]


def open_function(function: Callable[..., Any]) -> Begin:
    # A second parameter may be a setting with a default, which the request must not replace.
    names = [
        parameter.name
        for parameter in list(inspect.signature(function).parameters.values())[1:]
        if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
        and (parameter.name == "request" or parameter.default is parameter.empty)
    ]

    def turn(request: Fields) -> Any:
        return function(request["input"], **dict.fromkeys(names[:1], request))

    return lambda _: turn


def open_agents_sdk(agent: Any) -> Begin:
    runner = import_module("agents").Runner

    def begin(_: str) -> Conversation:
        items: list[Any] = []

        async def turn(request: Fields) -> Any:
            result = await runner.run(agent, [*items, *messages_of(request)])
            items[:] = result.to_input_list()
            return result

        return turn

    return begin


def open_langgraph(given: Any) -> Begin:
    graph = given.compile() if is_a(given, "langgraph", "StateGraph") else given
    has_checkpointer = is_a(graph.checkpointer, "langgraph", "BaseCheckpointSaver")
    saver = import_module("langgraph.checkpoint.memory").InMemorySaver

    def begin(trial_id: str) -> Conversation:
        # The graph's own checkpointer may write to a real database, or refuse to be called from async code.
        own = graph.copy({"checkpointer": saver(serde=graph.checkpointer.serde)}) if has_checkpointer else graph
        # A graph with no checkpointer remembers nothing, so it is given the state that it ended in.
        carried: Fields = {}

        async def turn(request: Fields) -> Any:
            update = request["input"] if isinstance(request["input"], dict) else {"messages": messages_of(request)}
            state = {**carried, **update}
            if isinstance(carried.get("messages"), list) and isinstance(update.get("messages"), list):
                state["messages"] = [*carried["messages"], *update["messages"]]
            result = await own.ainvoke(state, {"configurable": {"thread_id": trial_id}})
            if not has_checkpointer and isinstance(result, dict):
                carried.update(result)
            return result

        return turn

    return begin


def open_pydantic_ai(agent: Any) -> Begin:
    def begin(_: str) -> Conversation:
        messages: list[Any] = []

        async def turn(request: Fields) -> Any:
            result = await agent.run(prompt_of(request), message_history=[*messages])
            messages[:] = result.all_messages()
            return result

        return turn

    return begin


def open_adk(given: Any) -> Begin:
    new_runner = import_module("google.adk.runners").InMemoryRunner
    types = import_module("google.genai.types")
    keyword = (
        "app" if is_a(given, "google.adk", "App") else "agent" if is_a(given, "google.adk", "BaseAgent") else "node"
    )

    def begin(trial_id: str) -> Conversation:
        # A runner's sessions share the state under `app:` and `user:`, so each trial gets a runner of its own.
        runner = new_runner(**{keyword: given})
        ids = {"user_id": "user", "session_id": trial_id}

        async def turn(request: Fields) -> Any:
            if not request["history"]:
                await runner.session_service.create_session(app_name=runner.app_name, **ids)
            message = types.Content(role="user", parts=[types.Part(text=prompt_of(request))])
            return runner.run_async(new_message=message, **ids)

        return turn

    return begin


def open_strands(agent: Any) -> Begin:
    # The agent holds its conversation itself, so each trial puts it back as it was imported.
    imported = agent.take_snapshot(preset="session", include=["system_prompt"])

    async def turn(request: Fields) -> Fields:
        prompt = prompt_of(request)
        # The agent may trim its `messages` during a turn, so they are taken as they are added.
        events = [event async for event in agent.stream_async(prompt)]
        messages = [event["message"] for event in events if "message" in event]
        model = agent.model.get_config().get("model_id")
        return {**strands_trace(events[-1]["result"], prompt, messages), "model": model}

    def begin(_: str) -> Conversation:
        agent.load_snapshot(imported)
        return turn

    return begin


FRAMEWORKS: list[tuple[str, list[str], Callable[[Any], Begin]]] = [
    ("agents", ["AgentBase"], open_agents_sdk),
    ("langgraph", ["Pregel", "StateGraph"], open_langgraph),
    ("pydantic_ai", ["AbstractAgent"], open_pydantic_ai),
    ("google.adk", ["BaseAgent", "BaseNode", "App"], open_adk),
    ("strands", ["Agent"], open_strands),
]


def agents_sdk_trace(result: Any) -> Fields:
    """A response does not name its model, so that is taken from the agent whose items it holds."""

    def model_of(agent: Any) -> str:
        model = agent.model or import_module("agents.models").get_default_model()
        return str(getattr(model, "model", model if isinstance(model, str) else "unknown"))

    authors = {id(item.raw_item): item.agent for item in result.new_items}
    usage = result.context_wrapper.usage
    by_model: defaultdict[str, Any] = defaultdict(type(usage))
    for response in result.raw_responses:
        author = next((authors[id(item)] for item in response.output if id(item) in authors), result.last_agent)
        by_model[model_of(author)].add(response.usage)
    trace = {"output": result.final_output, "messages": result.to_input_list(), "model": model_of(result.last_agent)}
    # An agent that ran as a tool adds to the total and names no model. Only the model traffic can tell that cost.
    if usage.total_tokens == 0 or usage.total_tokens != sum(part.total_tokens for part in by_model.values()):
        return trace
    return {**trace, "usage": usage, "usage_by_model": by_model if len(by_model) > 1 else None}


def strands_trace(result: Any, prompt: str, messages: list[Any]) -> Fields:
    # A trace that begins with the user's message is known to be whole, so that having no calls means none were made.
    return {
        "output": result.structured_output,
        "messages": [{"role": "user", "content": [{"text": prompt}]}, *messages],
    }


def strands_messages(result: Any) -> list[Any]:
    """A result holds only its last message. Its metrics hold those of each cycle that the agent has ever run."""
    cycles = result.metrics.traces[-len(result.metrics.latest_agent_invocation.cycles) :]
    return [step.message for cycle in cycles for step in cycle.children if step.message]


def contents_of(value: Any) -> Any:
    """What an object holds, in the shape that its trace format has. An object with no such form is given back."""
    if is_a(value, "agents", "RunResultBase"):
        return agents_sdk_trace(value)
    if is_a(value, "pydantic_ai", "AgentRunResult", "StreamedRunResult"):
        return {"output": getattr(value, "output", None), "messages": json.loads(value.new_messages_json())}
    if is_a(value, "strands", "AgentResult"):
        return strands_trace(value, "", strands_messages(value))
    if is_a(value, "langgraph", "GraphOutput") or isinstance(value, enum.Enum):
        return value.value
    if is_a(value, "pydantic", "BaseModel"):
        # Google's types have a field for each kind of part, and only the one that is set tells the kind.
        return value.model_dump(exclude_none=type(value).__module__.startswith("google."))
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value)}
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if isinstance(value, bytes):
        return f"[{len(value)} bytes]"
    return value.tolist() if type(value).__module__ == "numpy" and hasattr(value, "tolist") else value


def plain(given: Any, ancestors: tuple[int, ...] = ()) -> Any:
    """Only JSON can leave the process, so this copies a result into plain data."""
    if id(given) in ancestors:
        return "[Circular]"
    value, inside = contents_of(given), (*ancestors, id(given))
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, Mapping):
        return {str(plain(key, inside)): plain(item, inside) for key, item in value.items()}
    if isinstance(value, (list, tuple, set, frozenset)):
        return [plain(item, inside) for item in value]
    if not ancestors:
        # Such an object's text is not an answer, and would pass each check for what must not be said.
        raise Unusable(
            f"returned an object of the class {type(value).__name__}. Return text, a dict or an SDK's result."
        )
    return str(value)


def joined(pieces: list[Any]) -> Any:
    if pieces and all(isinstance(piece, bytes) for piece in pieces):
        return b"".join(pieces)
    return "".join(pieces) if all(isinstance(piece, str) for piece in pieces) else pieces


async def finish(result: Any) -> Any:
    """A coroutine or a stream does its work only while it is awaited or read."""
    while inspect.isawaitable(result):
        result = await result
    if is_a(result, "agents", "RunResultStreaming"):
        async for _ in result.stream_events():
            pass
    return joined([piece async for piece in result]) if isinstance(result, AsyncIterable) else result


def run_turn(conversation: Conversation, request: Fields, loop: asyncio.AbstractEventLoop) -> Any:
    """An async client belongs to the loop that first used it, so one loop serves every turn.

    Sync code may run a loop of its own, as `run_sync` does, so it is called while ours stands still.
    """
    asyncio.set_event_loop(loop)
    result = loop.run_until_complete(finish(conversation(request)))
    if isinstance(result, Iterator):
        result = joined(list(result))
    return plain(result.decode() if isinstance(result, bytes) else result)


def module_of_file(file: Path) -> tuple[Path, str]:
    """The folder to import a file from, and its name there. In a package, its relative imports need the full name."""
    parts = [] if file.stem == "__init__" else [file.stem]
    folder = file.parent
    while (folder / "__init__.py").is_file():
        parts.insert(0, folder.name)
        folder = folder.parent
    return folder, ".".join(parts)


def load(entry: str, folders: list[str]) -> Begin:
    module, name = entry.rsplit(":", 1)
    if module.endswith(".py"):
        folder, module = module_of_file(Path(os.path.abspath(module)))
        folders = [str(folder), *folders]
    # Python put this file's folder first, and a module may read `argv` as if it were the program.
    sys.path[:] = [*folders, *(path for path in sys.path if path != os.path.dirname(__file__))]
    del sys.argv[1:]
    agent = functools.reduce(getattr, name.split("."), import_module(module))
    for package, classes, open_framework in FRAMEWORKS:
        if is_a(agent, package, *classes):
            return open_framework(agent)
    if not callable(agent):
        raise Unusable(f"{name} is of the class {type(agent).__name__}. Name a function, or a known framework's agent.")
    if not inspect.signature(agent).parameters:
        raise Unusable(f"{name} takes no input. If it makes the agent, name a variable that holds what it returns.")
    return open_function(agent)


def describe(error: BaseException) -> tuple[str, str]:
    """The error's own line, and its traceback without the frames that are ours, asyncio's or the import system's."""
    if isinstance(error, Unusable):
        return str(error), ""
    report = traceback.TracebackException.from_exception(error)
    plumbing = (__file__, "<frozen importlib", *importlib.__path__, *asyncio.__path__)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(plumbing)]
    # A syntax error is preceded by its place, which is indented.
    line = next(line for line in report.format_exception_only() if not line.startswith(" "))
    summary, whole = line.splitlines()[0], "".join(report.format())
    return summary, "" if whole.strip() == summary else whole


def main() -> None:
    # The agent, its C libraries and its children may print or read, so the two pipes move to other descriptors.
    requests, events = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def send(*event: Any) -> None:
        # Python's start-up may have printed half a line.
        events.write(f"\n{json.dumps(event)}\n".encode())
        events.flush()

    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    try:
        begin = load(sys.argv[1], sys.argv[2:])
    except BaseException as error:  # noqa: BLE001 - It is reported.
        what, trace = describe(error)
        return send("failed", f"could not be loaded: {what}", trace)
    send("loaded")

    # A slot runs one trial at a time, so only the latest conversation is kept.
    conversation_of = functools.lru_cache(maxsize=1)(begin)
    for line in requests:
        request = json.loads(line)
        try:
            send("returned", run_turn(conversation_of(request["trial_id"]), request, loop))
        except BaseException as error:  # noqa: BLE001 - Even `sys.exit` costs only its own trial.
            what, trace = describe(error)
            send("failed", what if isinstance(error, Unusable) else f"raised {what}", trace)


if __name__ == "__main__":
    main()
