/** What a cell can cost to enter, besides 1. */
export const COSTS = [2, 3, 4, 5, 6, 7, 8, 9];
