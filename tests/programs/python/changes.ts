// Lines of Python that change containers in every way that we could think of. I and J stand for small numbers.

export const SETUP = `import bisect, functools, heapq, operator, random
from collections import Counter, UserList, defaultdict, deque
from queue import LifoQueue, PriorityQueue, Queue, SimpleQueue
class Plain:
  shared = []
  def grow(self, x): self.items.append(x)
class Slotted: __slots__ = 'x', 'y'
class Stack(list):
  def push(self, x): super().append(x)
class Wrapped(UserList): pass
a, rows, h, b, st, w = [1, 2, 3], [[1, 0], [2]], [], bytearray(4), Stack(), Wrapped()
q, ring, s, d, dd, c = deque([1]), deque(maxlen=2), {1}, {0: 1}, defaultdict(list), Counter()
fifo, lifo, pq, simple = Queue(), LifoQueue(), PriorityQueue(), SimpleQueue()
o, sl, n = Plain(), Slotted(), 0
o.items, inner = [], w.data
push, add, later = a.append, functools.partial(heapq.heappush, h), map(q.append, range(999))
def twice(x): a.append(x); return x`;

/** A special method, so that looking makes no events that could hide a missed one. */
export const SNAPSHOT = `class Look:
  def __str__(self):
    return repr(dict(a=a, rows=rows, h=h, b=list(b), st=st, inner=inner, q=list(q), ring=list(ring), s=sorted(s), n=n,
      d={str(k): d[k] for k in d}, dd={str(k): dd[k] for k in dd}, c={str(k): c[k] for k in c},
      fifo=list(fifo.queue), lifo=lifo.queue, pq=pq.queue, simple=list(simple._queue),
      o={'shared': Plain.shared, **o.__dict__}, sl={k: getattr(sl, k) for k in 'xy' if hasattr(sl, k)}))`;

export const CHANGES =
  `a.append(I) | push(I) | a.pop() | a.pop(I) | a.pop(-I) | a.insert(I, J) | a.remove(I) | a.extend([I, J])
a.sort() | a.reverse() | a[I] = J | a[-I] += J | a[I:J] = [9] | del a[I] | del a[::2] | a += [I] | a *= 1 + (len(a) < 5)
a[I], a[J] = a[J], a[I] | a.append(a.pop(0)) | a.append(twice(I)) | a.extend(twice(x) for x in (I, J)) | list.append(a, I)
a.extend(1 // x for x in (1, I)) | random.shuffle(a) | bisect.insort(a, I) | operator.setitem(a, I, J) | [a.append(x) for x in (I, J)]
list(map(a.append, (I, J))) | exec('a.append(I); n = J') | globals()['n'] = I | n += I | (lambda: a.append(I))()
rows[I].append(J) | rows[I] += [J] | rows[I][J] = 7 | rows.append(rows[0]) | list(map(list.reverse, rows)) | rows.append(a)
heapq.heappush(h, I) | heapq.heappop(h) | heapq.heapreplace(h, I) | add(I) | b[I] = J | b.append(I) | st.push(I) | st.pop()
w.append(I) | w[I] = J | q.append(I) | q.appendleft(I) | q.popleft() | q.pop() | q.rotate(I) | q.extendleft([I, J]) | q += [I]
next(later) | q.clear() | ring.append(I) | ring.extend([I, J]) | ring.appendleft(I) | s.add(I) | s.discard(I) | s.remove(I) | s.pop()
s.update([I, J]) | s ^= {I, J} | s -= {I} | d[I] = J | d[I] += 1 | del d[I] | d.pop(I, 0) | d.popitem() | d.setdefault(I, J)
d.update({I: J}) | dd[I] | dd[I].append(J) | dd[I] += [J] | dd.clear() | min([I, J], key=dd.__getitem__) | c[I] += 1 | c.update([I, J])
del c[I] | fifo.put(I) | fifo.get_nowait() | fifo.queue.clear() | lifo.put(I) | lifo.get(False) | pq.put(I) | pq.get_nowait()
heapq.heappush(pq.queue, I) | simple.put(I) | simple.get_nowait() | o.x = I | o.x += 1 | del o.x | setattr(o, 'y', I) | o.grow(I)
o.items += [I] | vars(o).update(z=I) | o.__dict__['z'] = J | o.shared.append(I) | Plain.shared = [I] | sl.x = I | del sl.x
object.__setattr__(sl, 'y', I)`.split(/ \| |\n/);
