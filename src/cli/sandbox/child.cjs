// The child process. It runs an interpreter in a context that has only ECMAScript's own globals, and only
// strings and numbers cross between the two. Behind that, this process may open no file and start no other.
//
// Its input is lines of JSON: the settings, and then jobs. Its output is lines too: a space and a chunk,
// or `true` when it can take a job. Open files from descriptor 3 on are given to the interpreter.
'use strict';
const { readFileSync, readSync, writeSync } = process.getBuiltinModule('node:fs');
const vm = process.getBuiltinModule('node:vm');
const { exit, memoryUsage } = process;
const clock = performance;
const encoder = new TextEncoder();
const START_MILLISECONDS = 300_000;

function writeLine(text) {
  let bytes = encoder.encode(`${text}\n`);
  try {
    while (bytes.length > 0) bytes = bytes.subarray(writeSync(1, bytes));
  } catch (error) {
    if (error.code) exit(1);
    throw error;
  }
}

/** It blocks, so that nothing that a program left behind can run between jobs. */
function readLine() {
  const parts = [];
  while (parts.at(-1)?.at(-1) !== 10) {
    const buffer = Buffer.allocUnsafe(65_536);
    const size = readSync(0, buffer);
    if (size === 0) exit(0);
    parts.push(buffer.subarray(0, size));
  }
  return Buffer.concat(parts).toString();
}

const { code, fileCount, canEvaluate, milliseconds, memoryBytes } = JSON.parse(readLine());
// Node's own refusal would be an object of this realm.
const importModuleDynamically = () => {
  throw 'A program cannot import modules here.';
};
const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
  codeGeneration: { strings: canEvaluate, wasm: !canEvaluate },
  microtaskMode: 'afterEvaluate',
  importModuleDynamically,
});
const evaluate = (text, timeout) =>
  vm.runInContext(text, context, { importModuleDynamically, timeout, displayErrors: false });

let mostMemory = Infinity;
let nextMemoryCheck = 0;
function send(chunk) {
  if (typeof chunk !== 'string') return;
  writeLine(` ${chunk.replaceAll('\n', ' ')}`);
  if (clock.now() < nextMemoryCheck) return;
  nextMemoryCheck = clock.now() + 20;
  if (memoryUsage.rss() < mostMemory) return;
  writeLine(' {"events":[],"ending":{"kind":"limit","limit":"memory"}}');
  exit(1);
}

/** Runs in the context. Not even an error from this realm gets past it. */
function connect(send, now) {
  const guarded = (action) => (argument) => {
    try {
      return action(argument);
    } catch {
      throw new RangeError('Maximum call stack size exceeded');
    }
  };
  const host = { files: [], send: guarded(send), now: guarded(now), state: 'starting', job: '' };
  host.rejection = host;
  Object.defineProperty(globalThis, 'mazewalkHost', { value: host, configurable: true });
  return host;
}

const host = evaluate(`'use strict'; (${connect})`)(send, () => clock.now());
for (let i = 0; i < fileCount; i++) {
  const bytes = readFileSync(3 + i);
  host.files[i] = evaluate(`new Uint8Array(${bytes.length})`);
  host.files[i].set(bytes);
}

/** Gives the guest turns until it is no longer in this state. Node reports rejected promises between them. */
async function waitWhile(state, timeout) {
  const deadline = clock.now() + timeout;
  for (;;) {
    evaluate('mazewalkTurn()', Math.ceil(deadline - clock.now()));
    if (host.state !== state) return;
    await new Promise((resolve) =>
      state === 'busy' ? setImmediate(resolve) : setTimeout(resolve),
    );
  }
}

async function serve() {
  evaluate(code);
  await waitWhile('starting', START_MILLISECONDS);
  if (host.state !== 'ready') throw host.state;
  // An error that Node makes, as when the stack is full, could still lead a program to this realm.
  for (const name of ['process', 'require', 'module', 'fetch', 'WebSocket'])
    delete globalThis[name];
  mostMemory = memoryUsage.rss() + memoryBytes;
  while (host.state === 'ready') {
    writeLine('true');
    Object.assign(host, { job: readLine(), state: 'busy', rejection: host });
    // The parent enforces the time limit. This ends the process if the parent has been killed.
    await waitWhile('busy', milliseconds);
  }
}

process.on('unhandledRejection', (reason) => {
  if (host.rejection === host) host.rejection = reason;
});
serve()
  .catch((error) => mostMemory === Infinity && writeSync(2, String(error.stack ?? error)))
  .finally(() => exit(1));
