// Programs as pupils write them, for the tests of code.html.

export const COUNT = `function countNeighbours(board, x, y) {
  const height = board.length;
  const width = board[0].length;
  let count = 0;
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      if (row === y && column === x) continue;
      if (row >= 0 && row < height && column >= 0 && column < width) {
        if (board[row][column] === 1) count++;
      }
    }
  }
  return count;
}`;

export const STATE = `function nextState(alive, neighbours) {
  if (alive === 1) {
    if (neighbours === 2 || neighbours === 3) return 1;
  } else if (neighbours === 3) {
    return 1;
  }
  return 0;
}`;

export const TORUS = `function countOnTorus(board, x, y) {
  const height = board.length;
  const width = board[0].length;
  let count = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      if (dx === 0 && dy === 0) continue;
      count += board[(y + dy + height) % height][(x + dx + width) % width];
    }
  }
  return count;
}`;

export const GENERATION = `function nextGeneration(board) {
  const next = board.map((row) => [...row]);
  for (let y = 0; y < board.length; y++) {
    for (let x = 0; x < board[0].length; x++) {
      next[y][x] = nextState(board[y][x], countOnTorus(board, x, y));
    }
  }
  return next;
}`;

/** This is the rule B36/S23. */
export const HIGH_LIFE = `function myRule(alive, neighbours) {
  if (alive === 0 && neighbours === 6) return 1;
  return nextState(alive, neighbours);
}`;

export const SOLUTIONS = [COUNT, STATE, TORUS, GENERATION, HIGH_LIFE];

/**
 * Takes pairs of a text, which must occur in the source, and its replacement.
 * @type {(source: string, ...pairs: string[]) => string}
 */
export function mutate(source, ...[old, replacement, ...rest]) {
  if (old === undefined) return source;
  if (!source.includes(old)) throw new Error(`The program has no ${old}`);
  return mutate(source.replace(old, replacement), ...rest);
}

export const PYTHON_COUNT = `def count_neighbours(board, x, y):
    height = len(board)
    width = len(board[0])
    count = 0
    for row in range(y - 1, y + 2):
        for column in range(x - 1, x + 2):
            if row == y and column == x:
                continue
            if 0 <= row < height and 0 <= column < width:
                if board[row][column] == 1:
                    count += 1
    return count`;

export const PYTHON_STATE = `def next_state(alive, neighbours):
    if alive == 1:
        if neighbours == 2 or neighbours == 3:
            return 1
    elif neighbours == 3:
        return 1
    return 0`;

export const PYTHON_TORUS = `def count_on_torus(board, x, y):
    height = len(board)
    width = len(board[0])
    count = 0
    for dy in range(-1, 2):
        for dx in range(-1, 2):
            if dx != 0 or dy != 0:
                count += board[(y + dy) % height][(x + dx) % width]
    return count`;

export const PYTHON_GENERATION = `def next_generation(board):
    height = len(board)
    width = len(board[0])
    new_board = [[0] * width for _ in range(height)]
    for y in range(height):
        for x in range(width):
            new_board[y][x] = next_state(board[y][x], count_on_torus(board, x, y))
    return new_board`;

/** This is the rule B36/S23. */
export const PYTHON_HIGH_LIFE = `def my_rule(alive, neighbours):
    if alive == 0 and neighbours == 6:
        return 1
    return next_state(alive, neighbours)`;

export const PYTHON_SOLUTIONS = [PYTHON_COUNT, PYTHON_STATE, PYTHON_TORUS, PYTHON_GENERATION, PYTHON_HIGH_LIFE];
