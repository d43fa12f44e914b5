"""A record holds what was last reported of one container, as JSON texts, and reports the difference.

`sync` compares everything. The common operations skip that, so that they take constant time.
None of this runs the program's own `__eq__`, `__hash__` or `__iter__`.
"""
from collections import Counter, OrderedDict, defaultdict, deque
from itertools import chain, compress, count
from operator import ne


class Record:
    def __init__(self, heap, number, value, base):
        """`base` is the built-in class through which the value is read."""
        self.heap = heap
        self.emit = heap.log.emit
        self.number = number
        self.value = value
        self.base = base

    def after_call(self, name, args, result):
        self.sync()

    def after_store(self, key, item):
        self.sync()

    def after_delete(self, key):
        self.sync()

    def after_read(self, key, item):
        pass


def common_length(one, other):
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


class ListRecord(Record):
    kind = 'list'
    removes_from_end = False

    def begin(self):
        value = self.value
        self.is_plain = type(value) is list or type(value) is deque and value.maxlen is None
        self.texts = self.read()
        return self.texts

    def read(self):
        return self.heap.encode_all(self.base.__iter__(self.value))

    def splice(self, index, removed, added):
        if removed or added:
            self.texts[index : index + removed] = added
            self.emit(f'["splice",{self.number},{index},{removed},[{",".join(added)}]]')

    def sync(self):
        old, new = self.texts, self.read()
        if old == new:
            return
        shorter = min(len(old), len(new))
        start, end = common_length(old, new), common_length(old[::-1], new[::-1])
        # Among equal items, take it that the first was removed, or that the last was added.
        if len(new) < len(old) and not self.removes_from_end:
            start = min(start, shorter - end)
        else:
            end = min(end, shorter - start)
        self.splice(start, len(old) - start - end, new[start : len(new) - end])

    def after_call(self, name, args, result):
        if not self.is_plain:
            return self.sync()
        items, size = self.value, len(self.texts)
        grown = len(items) - size
        if name == 'append' and grown == 1:
            self.splice(size, 0, [self.heap.encode(items[-1])])
        elif name == 'popleft' and grown == -1:
            self.splice(0, 1, ())
        elif name == 'pop' and grown == -1:
            self.after_delete(args[0] if args else -1)
        elif name == 'extend' and grown >= 0:
            self.splice(size, 0, self.heap.encode_all([items[i] for i in range(-grown, 0)]))
        elif grown == 1 and (name == 'appendleft' or name == 'insert' and is_zero(args[0])):
            self.splice(0, 0, [self.heap.encode(items[0])])
        else:
            self.sync()

    def after_store(self, key, item):
        if not (self.is_plain and type(key) is int and len(self.value) == len(self.texts)):
            return self.sync()
        text = self.heap.encode(item)
        if text != self.texts[key]:
            self.splice(key % len(self.texts), 1, [text])

    def after_delete(self, key):
        if self.is_plain and type(key) is int and len(self.value) == len(self.texts) - 1:
            self.splice(key % len(self.texts), 1, ())
        else:
            self.sync()


def is_zero(value):
    return type(value) is int and value == 0


class QueueRecord(ListRecord):
    """A `queue.Queue` or the like, shown as the list or deque that it keeps its items in."""

    def begin(self):
        self.removes_from_end = any(each.__name__ == 'LifoQueue' for each in type(self.value).__mro__)
        return super().begin()

    def items(self):
        fields = object.__getattribute__(self.value, '__dict__')
        items = fields.get('queue', fields.get('_queue'))
        if type(items) not in (list, deque):
            return ()
        self.heap.alias(items, self)
        return items

    def read(self):
        return self.heap.encode_all(self.items())

    def after_call(self, name, args, result):
        items, size = self.items(), len(self.texts)
        is_heap = type(items) is list and not self.removes_from_end
        if is_heap or type(self.value).__module__ != 'queue':
            self.sync()
        elif name in ('put', 'put_nowait') and len(items) == size + 1:
            self.splice(size, 0, [self.heap.encode(items[-1])])
        elif name in ('get', 'get_nowait') and len(items) == size - 1:
            self.splice(size - 1 if self.removes_from_end else 0, 1, ())
        else:
            self.sync()


class MapRecord(Record):
    kind = 'map'

    def begin(self):
        self.is_plain = type(self.value) in (dict, set, defaultdict, OrderedDict, Counter)
        self.texts = self.read()
        return chain.from_iterable(self.texts.items())

    def read(self):
        encode_all = self.heap.encode_all
        return dict(zip(encode_all(dict.keys(self.value)), encode_all(dict.values(self.value))))

    def put(self, key, text):
        if self.texts.get(key) != text:
            self.texts[key] = text
            self.emit(f'["put",{self.number},{key},{text}]')

    def delete(self, key):
        del self.texts[key]
        self.emit(f'["delete",{self.number},{key}]')

    def sync(self):
        new = self.read()
        if new != self.texts:
            for key in [key for key in self.texts if key not in new]:
                self.delete(key)
            for key, text in new.items():
                self.put(key, text)

    def after_call(self, name, args, result):
        if not (self.is_plain and args and name in ('add', 'setdefault', 'pop', 'remove', 'discard')):
            self.sync()
        elif len(self.value) < len(self.texts):
            self.after_delete(args[0])
        elif len(self.value) > len(self.texts):
            self.after_store(args[0], True if name == 'add' else result)

    def after_store(self, key, item):
        if self.is_plain:
            key = self.heap.encode(key)
            # The sizes disagree if an equal key, which is another object, was there first.
            if len(self.value) == len(self.texts) + (key not in self.texts):
                return self.put(key, self.heap.encode(item))
        self.sync()

    def after_delete(self, key):
        if self.is_plain and len(self.value) == len(self.texts) - 1:
            key = self.heap.encode(key)
            if key in self.texts:
                return self.delete(key)
        self.sync()

    def after_read(self, key, item):
        """Reading a `defaultdict` may add the key."""
        if dict.__len__(self.value) != len(self.texts):
            self.after_store(key, item)


class SetRecord(MapRecord):
    kind = 'set'

    def begin(self):
        super().begin()
        return self.texts

    def read(self):
        return dict.fromkeys(self.heap.encode_all(self.base.__iter__(self.value)), 'true')

    def after_call(self, name, args, result):
        super().after_call(name, (result,) if name == 'pop' else args, result)

    after_read = Record.after_read
