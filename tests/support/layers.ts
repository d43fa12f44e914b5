const named = (lane, name) => lane.layers.find((layer) => layer.name === name).data;

/** When depth-first search discovered and finished a node, as known at a step. */
export const timesOf = (lane, name, step = lane.lastStep) =>
  Object.fromEntries(
    ['discovered', 'finished'].map((time) => [
      time,
      named(lane, time).at(lane.board.node(name), step),
    ]),
  );
