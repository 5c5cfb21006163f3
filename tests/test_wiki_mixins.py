import inspect
import re
from collections import defaultdict

import kg


def attributes(mixin):
    """Those of its body, and those that its constructor sets."""
    own = vars(mixin)
    constructor = inspect.getsource(own["__init__"]) if "__init__" in own else ""
    return {*own, *re.findall(r"self\.(\w+)(?=[^=(\n]* = )", constructor)} - set(vars(type("Bare", (), {})))


def test_no_two_mixins_define_one_attribute():
    definers = defaultdict(list)
    for mixin in kg.Wiki.__mro__[:-1]:
        for name in attributes(mixin) - {"__annotations__", "__firstlineno__", "__static_attributes__"}:
            definers[name].append(mixin.__name__)
    assert definers["_resources"] == ["Opened"]
    assert {name: mixins for name, mixins in definers.items() if len(mixins) > 1} == {}
