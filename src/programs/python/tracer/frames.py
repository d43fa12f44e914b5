"""The hooks for lines, calls and variables, which the rewritten program calls."""
from sys import _getframe

from .log import quote

MISSING = object()


class Frame:
    """A quiet frame makes no steps, and nor do those that it calls."""

    __slots__ = ('python', 'depth', 'is_quiet', 'variables', 'result')

    def __init__(self, python, depth, is_quiet):
        self.python = python
        self.depth = depth
        self.is_quiet = is_quiet
        self.variables = {}
        self.result = None


class Frames:
    def __init__(self, log, heap, namespace):
        self.log = log
        self.emit = log.emit
        self.tick = log.count_line
        self.encode = heap.encode
        self.namespace = namespace
        self.top = self.globals = Frame(None, -1, True)
        self.stack = [self.top]
        self.recursion_limit = 1000
        self.lines_seen = set()
        # The records that a library call is changing, while it calls back into the program.
        self.changing = []

    def line(self, number):
        self.tick()
        if not self.top.is_quiet:
            self.emit(f'["line",{number}]')
        # A line that never ends mostly does so on its first run, and its step must be sent by then.
        if number not in self.lines_seen:
            self.lines_seen.add(number)
            self.log.flush()
        return True

    def rounds(self, items, number):
        for item in items:
            yield item
            self.line(number)

    def enter(self, name, line, is_quiet, names, *values):
        if len(self.stack) > self.recursion_limit:
            raise RecursionError('maximum recursion depth exceeded')
        self.push(_getframe(1), name, line, is_quiet)
        for name, value in zip(names, values):
            self.set(name, value)

    def push(self, python, name, line, is_quiet=False):
        frame = Frame(python, len(self.stack) - 1, is_quiet or self.top.is_quiet)
        if not frame.is_quiet:
            for record in self.changing:
                record.sync()
            self.emit(f'["call",{quote(name)},{line}]')
        self.stack.append(frame)
        self.top = frame

    def result(self, value):
        self.top.result = value
        return value

    def leave(self):
        frame = self.stack.pop()
        self.top = self.stack[-1]
        if not frame.is_quiet:
            self.emit(f'["return",{self.encode(frame.result)}]')

    def pause(self, value, name, line):
        """Stands for `yield`. The generator's frame ends, and a new one begins when it is resumed."""
        python, is_closing = self.top.python, False
        self.top.result = value
        self.leave()
        try:
            return (yield value)
        except GeneratorExit:
            is_closing = True
            raise
        finally:
            self.push(python, name, line, is_closing)
            if not self.top.is_quiet:
                code, variables = python.f_code, python.f_locals
                for each in code.co_varnames + code.co_cellvars:
                    if each in variables:
                        self.set(each, variables[each])

    def delegate(self, items, name, line):
        """Stands for `yield from`."""
        items = iter(items)
        resume, arguments = next, (items,)
        while True:
            try:
                value = resume(*arguments)
            except StopIteration as stop:
                return stop.value
            try:
                sent = yield from self.pause(value, name, line)
            except GeneratorExit:
                if hasattr(items, 'close'):
                    items.close()
                raise
            except BaseException as error:
                if not hasattr(items, 'throw'):
                    raise
                resume, arguments = items.throw, (error,)
            else:
                resume, arguments = (next, (items,)) if sent is None else (items.send, (sent,))
            self.tick()

    def set(self, name, value):
        if not self.top.is_quiet:
            self.assign(self.top, name, value)
        return value

    def assign(self, frame, name, value):
        if value is MISSING:
            if frame.variables.pop(name, None):
                self.emit(f'["unset",{frame.depth},{quote(name)}]')
            return
        text = self.encode(value)
        if frame.variables.get(name) != text:
            frame.variables[name] = text
            self.emit(f'["set",{frame.depth},{quote(name)},{text}]')

    def unset(self, name):
        self.set(name, MISSING)

    def refresh_global(self, name, result=None):
        if self.log.is_recording:
            self.assign(self.globals, name, self.namespace.get(name, MISSING))
        return result

    def refresh_nonlocal(self, name, result=None):
        for frame in self.stack:
            if frame.python and not frame.is_quiet and name in frame.python.f_code.co_cellvars:
                self.assign(frame, name, frame.python.f_locals.get(name, MISSING))
        return result

    def refresh_globals(self):
        for name in {**self.globals.variables, **self.namespace}:
            if type(name) is str and not name.startswith('__'):
                self.refresh_global(name)
