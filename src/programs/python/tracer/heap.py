"""Writes values as JSON text. An object gets a number and a `new` event when it is first seen."""
from array import array
from collections import deque
from enum import Enum
from math import isfinite
from types import ModuleType, SimpleNamespace

from .fields import Layout, ObjectRecord
from .log import quote
from .records import ListRecord, MapRecord, QueueRecord, SetRecord

RECORDS = {
    list: ListRecord,
    deque: ListRecord,
    bytearray: ListRecord,
    array: ListRecord,
    dict: MapRecord,
    set: SetRecord,
    frozenset: SetRecord,
}
# Their `repr` is short, and runs none of the program's code.
SHOWN_BY_REPR = {'range', 'complex', 'Decimal', 'Fraction', 'date', 'datetime', 'timedelta', 'ellipsis'}
MOST_ITEMS = 1_000_000
LONGEST_STRING = 100_000
DEEPEST_TUPLE = 20


def opaque(text, is_code=False):
    return f'{{"text":{quote(text)},"isCode":true}}' if is_code else f'{{"text":{quote(text)}}}'


def encode_int(value):
    if -(2**53) <= value <= 2**53:
        return str(value)
    if value.bit_length() > 1000:
        return opaque(f'<int of {value.bit_length()} bits>')
    text = str(value)
    return text if len(text.rstrip('0')) <= 15 else opaque(text)


SCALARS = {
    int: encode_int,
    str: lambda value: quote(value) if len(value) <= LONGEST_STRING else opaque(f'{value[:100]!r}...'),
    float: lambda value: repr(value) if isfinite(value) else opaque(repr(value)),
    bool: lambda value: 'true' if value else 'false',
    type(None): lambda value: 'null',
}
AS_SCALAR = {int: int.__int__, str: str.__str__, float: float.__float__}


class Heap:
    def __init__(self, log, module_name):
        self.log = log
        self.module_name = module_name
        # These two are by `id`, which is safe because `kept` keeps each object alive.
        self.references = {}
        self.records = {}
        self.kept = []
        self.tuples = {}
        self.layouts = {}
        self.unread = deque()
        self.is_reading = False
        self.count = 0

    def encode(self, value, depth=0):
        scalar = SCALARS.get(type(value))
        if scalar:
            return scalar(value)
        return self.references.get(id(value)) or self.encode_new(value, depth)

    def encode_all(self, values):
        known, encode = self.references.get, self.encode
        return [known(id(value)) or encode(value) for value in values]

    def encode_new(self, value, depth):
        cls = type(value)
        if cls is tuple:
            return self.add_tuple(value, depth)
        if issubclass(cls, Enum):
            return self.encode(value._value_)
        for base in cls.__mro__:
            if base in AS_SCALAR:
                return self.encode(AS_SCALAR[base](value))
            if (base is tuple or base in RECORDS) and base.__len__(value) > MOST_ITEMS:
                return opaque(f'<{cls.__name__} of {base.__len__(value)} items>')
            if base is tuple:
                return self.add_tuple(value, depth)
            if base in RECORDS:
                return self.add(RECORDS[base], value, base)
            if base.__module__ == 'queue' and base.__name__.endswith('Queue'):
                return self.add(QueueRecord, value, base)
        is_own = cls.__module__ == self.module_name and not issubclass(cls, (type, BaseException))
        if is_own or cls is SimpleNamespace:
            return self.add(ObjectRecord, value, object)
        return describe(value)

    def add_tuple(self, value, depth):
        """Equal tuples share a number, so that they are equal as keys too."""
        if depth > DEEPEST_TUPLE:
            return opaque('(...)')
        cls, kind = type(value), 'tuple'
        texts = [self.encode(item, depth + 1) for item in tuple.__iter__(value)]
        if cls is not tuple and hasattr(cls, '_fields'):
            kind, texts = 'object', [f'{quote(name)},{text}' for name, text in zip(cls._fields, texts)]
        content = f'"{kind}",{quote(cls.__name__)},[{",".join(texts)}]'
        reference = self.tuples.get(content)
        if reference is None:
            self.count += 1
            reference = self.tuples[content] = f'[{self.count}]'
            self.log.emit(f'["new",{self.count},{content}]')
        self.kept.append(value)
        self.references[id(value)] = reference
        return reference

    def add(self, make_record, value, base):
        self.count += 1
        record = make_record(self, self.count, value, base)
        self.alias(value, record)
        self.unread.append(record)
        if not self.is_reading:
            self.read_new_records()
        return self.references[id(value)]

    def read_new_records(self):
        """A loop, because a chain of objects may be longer than the stack is deep."""
        self.is_reading = True
        try:
            while self.unread:
                record = self.unread[0]
                items, name = ','.join(record.begin()), quote(type(record.value).__name__)
                self.log.emit(f'["new",{record.number},"{record.kind}",{name},[{items}]]')
                self.unread.popleft()
        finally:
            self.is_reading = False

    def alias(self, value, record):
        """Has the record stand for this value, as an object's does for its `__dict__`."""
        if id(value) not in self.records:
            self.kept.append(value)
            self.records[id(value)] = record
            self.references[id(value)] = f'[{record.number}]'

    def watch(self, value, record):
        """Tells the record of each change to a value that is not shown."""
        self.records[id(value)] = record
        self.references[id(value)] = opaque(f'<{type(value).__name__}>')

    def layout_of(self, cls):
        if cls not in self.layouts:
            self.layouts[cls] = Layout(cls)
        return self.layouts[cls]

    def sync_all(self):
        self.layouts.clear()
        for record in dict.fromkeys(self.records.values()):
            record.sync()


def describe(value):
    cls = type(value)
    if issubclass(cls, ModuleType):
        return opaque(f'<module {vars(value).get("__name__")}>', is_code=True)
    if issubclass(cls, type):
        return opaque(f'<class {value.__name__}>', is_code=True)
    if cls.__module__ in ('typing', '__future__') or cls.__name__ in ('GenericAlias', 'UnionType'):
        return opaque('<type>', is_code=True)
    if callable(value):
        return opaque(f'<function {getattr(value, "__name__", cls.__name__)}>', is_code=True)
    if cls is bytes:
        return opaque(repr(value[:100]) + ('...' if len(value) > 100 else ''))
    if cls.__name__ in SHOWN_BY_REPR:
        try:
            return opaque(repr(value)[:200])
        except ValueError:  # It has more digits than Python will write.
            pass
    return opaque(f'<{cls.__name__}>')
