// Tells the heap what each built-in method changes or reads.
import type { CallStack } from './call-stack.ts';
import { TypedArray, wrapConstructor, wrapMethods } from './realm.ts';

/* eslint-disable-next-line @typescript-eslint/no-explicit-any -- a method can be called on anything */
type Observer = (self: any, args: any[]) => void;

export function watchBuiltIns({ heap, encoder }: CallStack): void {
  /** A method that throws may have made some of its changes. */
  const after = (holder: object, names: readonly string[], observe: Observer): void =>
    wrapMethods(
      holder,
      names,
      (native) =>
        function (...args) {
          try {
            return native.apply(this, args);
          } finally {
            observe(this, args);
          }
        },
    );

  const lists = Array.prototype;
  after(lists, ['push'], (list, { length }) =>
    heap.changed(list, Math.max(0, list.length - length)),
  );
  after(lists, ['pop'], (list) => heap.changed(list, list.length));
  after(lists, ['shift'], (list) => heap.changed(list, 0, list.length));
  after(lists, ['unshift'], (list, { length }) =>
    heap.changed(list, 0, Math.max(0, list.length - length)),
  );
  for (const holder of [lists, TypedArray.prototype])
    after(holder, ['splice', 'sort', 'reverse', 'fill', 'copyWithin', 'set'], (list) =>
      heap.changed(list),
    );

  for (const holder of [Map.prototype, Set.prototype]) {
    after(holder, ['add', 'set', 'delete', 'getOrInsert', 'getOrInsertComputed'], (self, args) =>
      heap.changedKey(self, args[0]),
    );
    after(holder, ['clear'], (self) => heap.changed(self));
  }

  const writers = ['assign', 'defineProperty', 'defineProperties', 'set', 'deleteProperty'];
  for (const holder of [Object, Reflect])
    after(holder, writers, (_, args) => heap.changed(args[0]));

  after(Map.prototype, ['get'], (map, args) => heap.readKnown(map, args[0]));
  after(lists, ['at'], (list, args) => {
    if (Number.isInteger(args[0]))
      heap.readKnown(list, args[0] < 0 ? Math.max(0, list.length + args[0]) : args[0]);
  });
  after(String.prototype, ['charAt'], (text, args) => heap.readProperty(text, String(args[0])));

  wrapConstructor(Proxy, (args, make) => {
    const proxy = make();
    encoder.proxyTargets.set(proxy, args[0] as object);
    return proxy;
  });
}
