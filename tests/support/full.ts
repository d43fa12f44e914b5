/** Whether to run the exhaustive tests too. Set FULL=1 to run one file that way. */
export const isFull = process.env.npm_lifecycle_event === 'test:full' || Boolean(process.env.FULL);

/** Every third of some slow cases, or all of them in a full run. */
export const sampled = (cases) => cases.filter((_, i) => isFull || i % 3 === 0);
