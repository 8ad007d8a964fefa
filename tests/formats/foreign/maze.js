// A small maze.
const maze = [
  [1, 1, 1, 1],
  [1, 0, 0, 2],
  [1, 1, 1, 1],
];
