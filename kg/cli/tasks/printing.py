"""Tasks as people read them."""

from collections.abc import Iterator

import kg
from kg.cli.output import Output

_LEFT_OUT = ("id", "text", "history", "result", "depth", "readers", "can", "arguments", "failed")


def print_tasks(tasks: "kg.Rows", output: Output) -> None:
    """A table has only the columns that say something, and indents the steps."""
    if output.format != "table":
        return output.rows(tasks)
    optional = {
        "priority": [None if each == "normal" else each for each in tasks["priority"]],
        "due": tasks["due"],
        "assignee": tasks["assignee"],
        "operation": [each and each.split()[0] for each in tasks["operation"]],
        "score": tasks["score"],
    }
    columns = {
        "id": tasks["id"],
        "status": ["failed" if task.failed else task.decision or task.status for task in tasks],
        **{name: values for name, values in optional.items() if any(values)},
        "text": [". " * task.depth + task.text for task in tasks],
    }
    return output.rows(kg.Rows(columns))


def print_change(task: "kg.Row", output: Output) -> None:
    whose = f" ({task.assignee})" if task.assignee else ""
    due = f", due {task.due}" if task.due else ""
    output.object(task, [f"{task.id} {task.decision or task.status}{whose}{due}: {task.text}"])


def print_in_full(task: "kg.Row", output: Output) -> None:
    output.object(task, _in_full(task))


def _reader(reader: "kg.Row", task: int) -> str:
    place = "" if reader.task == task else f", task {reader.task or 'above'}"
    return f"{reader.person or 'everyone'} ({reader.right}{place})"


def _in_full(task: "kg.Row") -> Iterator[str]:
    from kg.rows.aligned import aligned_lines

    yield f"# {task.id}: {task.text}"
    for name, value in task.items():
        if value and name not in _LEFT_OUT:
            yield f"{name}: {', '.join(value) if isinstance(value, list) else value}"
    yield f"readers: {', '.join(_reader(each, task.id) for each in task.readers)}"
    if task.history:
        yield ""
    for each in task.history:
        first, *rest = each.text.splitlines() or [""]
        yield f"{each.at} {each.person} {each.event}{': ' if first else ''}{first}"
        yield from (f"    {line}" for line in rest)
    if task.result:
        yield ""
        yield from aligned_lines(kg.Rows.from_dicts(task.result), None)
