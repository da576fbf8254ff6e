"""`HEARTHLING_*` variables. pydantic-settings reads those that it knows, and would pass over a misspelt one."""

import os
import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import get_args, get_origin

from pydantic import BaseModel

from hearthling.errors import BadInput

PREFIX = "HEARTHLING_"
# What Kubernetes and Docker's links set for a service that is called hearthling, or hearthling-something.
_INJECTED = re.compile(r"\w*_(SERVICE_(HOST|PORT\w*)=|PORT=\w+://|PORT_\d+_[A-Z]+\w*=|NAME=/|ENV_\w+=)")


def variable_for(keys: Sequence[str | int]) -> str:
    return PREFIX + "__".join(map(str, keys)).upper()


def variables_set() -> list[str]:
    """The names of ours that have a value. pydantic-settings reads them in any case."""
    ours = (name for name, value in os.environ.items() if value and name.upper().startswith(PREFIX))
    return sorted(name for name in ours if not _INJECTED.match(f"{name}={os.environ[name]}"))


def refuse_unknown_variables(model: type[BaseModel], *section: str) -> None:
    """Of those for this section, or for all settings."""
    for name in variables_set():
        if name.upper().startswith(variable_for([*section, ""])):
            known = list(_patterns(model, section, name.upper()))
            if not any(fnmatchcase(name.upper(), pattern) for pattern in known):
                (nearest,) = get_close_matches(name.upper(), known, n=1, cutoff=0)
                raise BadInput(f"The variable {name} is not a setting: unset it, or did you mean {nearest}?")


def _patterns(model: type[BaseModel], section: Sequence[str], given: str) -> Iterator[str]:
    """Each variable of a model. A table's entries are named by the household, so that part is taken as given."""
    for name, field in model.model_fields.items():
        keys = (*section, name)
        yield (variable := variable_for(keys))
        if isinstance(field.default, BaseModel):
            yield from _patterns(type(field.default), keys, given)
        elif get_origin(field.annotation) is dict:
            if not hasattr(entry := get_args(field.annotation)[1], "model_fields"):
                yield f"{variable}__*"
            elif given.startswith(f"{variable}__"):
                yield variable_for(keys := (*keys, given.split("__")[len(keys)]))
                yield from _patterns(entry, keys, given)
