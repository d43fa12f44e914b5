"""The hooks for reading and changing objects. Each does what the program asked, and then reports it."""
from functools import partial
from operator import methodcaller
from sys import _getframe
from types import (
    BuiltinFunctionType,
    FunctionType,
    MethodDescriptorType,
    MethodType,
    MethodWrapperType,
    ModuleType,
    WrapperDescriptorType,
)

from .fields import ObjectRecord
from .heap import SCALARS
from .log import FILE_NAME, quote
from .targets import Target, UpdatedTarget

# Nothing in these changes an argument, and some look at their caller's frame.
READING_MODULES = set(
    'builtins math itertools collections dataclasses typing sys inspect warnings logging traceback'.split()
)
READING_METHODS = set(
    """copy count index keys values items union intersection difference issubset issuperset isdisjoint
    __contains__ empty full qsize task_done choice sample""".split()
)
LONGEST_READ_STRING = 10_000


class Access:
    def __init__(self, log, heap, frames, remember):
        """`remember` is given a module or a class before the program changes it."""
        self.emit = log.emit
        self.heap = heap
        self.encode = heap.encode
        self.records = heap.records
        self.frames = frames
        self.remember = remember
        self.hashes = {}

    def item(self, container, key):
        value = container[key]
        cls = type(container)
        if not self.frames.top.is_quiet:
            self.report_read(container, key)
        if cls is not list and cls is not dict and id(container) in self.records:
            self.records[id(container)].after_read(key, value)
        return value

    def report_read(self, container, key):
        cls, source = type(container), self.encode(container)
        if source[0] == '"':
            if type(key) is not int or len(source) > LONGEST_READ_STRING:
                return
        elif source[0] != '[':
            return
        elif cls is not list and cls is not dict and cls is not tuple:
            if type(self.records.get(id(container))) is ObjectRecord:
                return
            if type(key) is int and issubclass(cls, tuple) and hasattr(cls, '_fields'):
                key = cls._fields[key]
        self.emit(f'["read",{source},{self.encode(key)}]')

    def get(self, method, /, *args, **kwargs):
        value = method(*args, **kwargs)
        if args and not self.frames.top.is_quiet:
            self.report_read(method.__self__, args[0])
        return value

    def field(self, owner, name):
        value = getattr(owner, name)
        record = self.records.get(id(owner))
        if type(record) is ObjectRecord:
            if quote(name) not in record.texts:
                record.sync()  # A `cached_property` has just stored it.
            text = record.texts.get(quote(name), ' ')
        elif type(value) not in SCALARS and issubclass(type(owner), tuple) and id(owner) in self.heap.references:
            text = self.encode(value)
        else:
            return value
        if text[0] == '[' and not self.frames.top.is_quiet:
            self.emit(f'["read",{self.encode(owner)},{quote(name)}]')
        return value

    def target(self, owner):
        return Target((self, owner))

    def updated_target(self, owner):
        return UpdatedTarget((self, owner))

    def updated(self, value):
        """Follows `+=` or the like, which may have changed the value in place."""
        if id(value) in self.records:
            self.records[id(value)].sync()

    def extended(self, value):
        if id(value) in self.records:
            self.records[id(value)].after_call('extend', (), None)

    def callee(self, function):
        """The function, or one that calls it and then reports what it changed."""
        cls = type(function)
        if cls is FunctionType:
            if function.__code__.co_filename == FILE_NAME:
                return function
            if function.__module__ in READING_MODULES and function.__name__ == function.__qualname__:
                return function
        elif cls is BuiltinFunctionType or cls is MethodWrapperType:
            owner, name = function.__self__, function.__name__
            if type(owner) is not ModuleType:
                if name in READING_METHODS or type(owner) in SCALARS:
                    return function
                is_get = name == 'get' and issubclass(type(owner), dict)
                return partial(self.get if is_get else self.call_method, function)
            if function is exec or function is eval:
                return partial(self.evaluate, function)
            if owner.__name__ in READING_MODULES and name not in ('setattr', 'delattr'):
                return function
        elif cls is MethodType:
            inner = function.__func__
            if type(inner) is not FunctionType or inner.__code__.co_filename == FILE_NAME:
                return function
            if inner.__name__ in READING_METHODS:
                return function
            if id(function.__self__) in self.records:
                return partial(self.call_method, function)
        elif cls not in (MethodDescriptorType, WrapperDescriptorType, methodcaller):
            return function
        return partial(self.call_function, function)

    def call_method(self, method, /, *args, **kwargs):
        record = self.records.get(id(method.__self__))
        if record is None:
            return method(*args, **kwargs)
        name, changing = method.__name__, self.frames.changing
        size = len(changing)
        # A list seems to be empty while it is being sorted.
        if name != 'sort':
            changing.append(record)
        try:
            result = method(*args, **kwargs)
        except BaseException:
            record.sync()
            raise
        finally:
            del changing[size:]
        record.after_call(name, args, result)
        return result

    def call_function(self, function, /, *args, **kwargs):
        if args:
            self.remember(args[0])
        try:
            return function(*args, **kwargs)
        finally:
            for each in (*args, *kwargs.values()):
                self.updated(each)

    def evaluate(self, function, code, /, globals=None, locals=None, **kwargs):
        """Stands for `exec` and `eval`, whose code has no hooks and may change anything."""
        if globals is None:
            caller = _getframe(1)
            globals, locals = caller.f_globals, caller.f_locals if locals is None else locals
        try:
            return function(code, globals, locals, **kwargs)
        finally:
            self.heap.sync_all()
            self.frames.refresh_globals()

    def repeatable(self, cls):
        """Decorates each class. The default hash is an address, so a set of objects would change order between runs."""
        if isinstance(cls, type) and cls.__hash__ is object.__hash__:
            hashes = self.hashes
            cls.__hash__ = lambda value: hashes.setdefault(id(value), (len(hashes), value))[0]
        return cls
