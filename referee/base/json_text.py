"""JSON as `json.dumps` writes it, but in pieces, so that an iterator need not be held whole."""

import json
from collections.abc import Iterator, Mapping


def pieces(document: Mapping[str, object], *, indent: bool = False) -> Iterator[str]:
    def new_line(depth: int) -> str:
        return "\n" + "  " * depth if indent else ""

    def dumped(value: object, depth: int) -> str:
        return json.dumps(value, indent=2 if indent else None).replace("\n", new_line(depth))

    comma = "," if indent else ", "
    yield "{"
    for place, (key, value) in enumerate(document.items()):
        yield f"{comma if place else ''}{new_line(1)}{json.dumps(key)}: "
        if isinstance(value, Iterator):
            count = 0
            for count, item in enumerate(value, 1):
                yield f"{comma if count > 1 else '['}{new_line(2)}{dumped(item, 2)}"
            yield f"{new_line(1)}]" if count else "[]"
        else:
            yield dumped(value, 1)
    yield f"{new_line(0) if document else ''}}}\n"
