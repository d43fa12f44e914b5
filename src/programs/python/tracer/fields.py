"""The record of an instance of one of the program's classes."""
from collections import UserDict, UserList, deque
from types import MemberDescriptorType

from .log import quote
from .records import MapRecord, Record

CONTAINERS = (list, dict, set, deque)


class Layout:
    """Where the instances of a class keep their fields, besides `__dict__`."""

    def __init__(self, cls):
        members = {}
        for each in reversed(cls.__mro__[:-1]):
            members.update(item for item in vars(each).items() if not item[0].startswith('__'))
        self.slots = {k: v for k, v in members.items() if type(v) is MemberDescriptorType}
        # A graph is often kept in the class, as in `class Graph: edges = {}`, and used through `self`.
        self.shared = {k: v for k, v in members.items() if issubclass(type(v), CONTAINERS)}


class ObjectRecord(MapRecord):
    kind = 'object'
    after_read = Record.after_read

    def sync(self):
        super().sync()
        # Their methods are the library's, which change the container in `data` with no hook.
        if issubclass(type(self.value), (UserDict, UserList)):
            inner = self.heap.records.get(id(vars(self.value).get('data')))
            if inner:
                inner.sync()

    def read(self):
        value = self.value
        layout = self.heap.layout_of(type(value))
        fields = dict(layout.shared)
        for name, slot in layout.slots.items():
            try:
                fields[name] = slot.__get__(value)
            except AttributeError:
                pass
        if type(value).__dictoffset__:
            own = object.__getattribute__(value, '__dict__')
            self.heap.alias(own, self)
            fields.update(own)
        encode = self.heap.encode
        return {quote(name): encode(item) for name, item in fields.items() if type(name) is str}
