// Right Python programs in the styles that pupils use. Each has its task, counted from 0.

import { mutate, PYTHON_COUNT, PYTHON_GENERATION, PYTHON_STATE, PYTHON_TORUS } from "./programs.mjs";

const BLANK = "[[0] * width for _ in range(height)]";
const withCopy = (copy, start = "") => `${start}\n${mutate(PYTHON_GENERATION, BLANK, copy)}`;

export const PYTHON_STYLES = [
  [0, PYTHON_COUNT.replaceAll("    ", "\t")],
  [0, PYTHON_COUNT.replaceAll("    ", "  ").replaceAll("\n", "\r\n")],
  [0, `# 隣を数える（８個）\n${PYTHON_COUNT.replaceAll("height", "höhe").replaceAll("width", "宽度")}  # “fertig”`],
  [
    0,
    `
def count_neighbours(board, x, y):
    """Counts the cell's neighbours.

    >>> count_neighbours([[1, 1]], 0, 0)
    1
    """
    return sum(sum(row[max(0, x - 1):x + 2]) for row in board[max(0, y - 1):y + 2]) - board[y][x]`,
  ],
  [
    0,
    `from __future__ import annotations
from typing import List, Optional, Tuple
from collections.abc import Iterator
Board = list[list[int]]
Cell = Optional[Tuple[int, int]]
State = int | bool
STEPS: List[tuple[int, int]] = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]

def around(x: int, y: int, /) -> Iterator[Cell]:
    yield from ((x + dx, y + dy) for dx, dy in STEPS)

def count_neighbours(board: Board, x: int, y: int) -> int | None:
    live: set[Cell] = {(i, j) for j, row in enumerate(board) for i, cell in enumerate(row) if cell}
    return len(live & set(around(x, y)))`,
  ],
  [
    0,
    `def at(board, x, y):
    if x < 0 or y < 0: return 0
    try:
        return board[y][x]
    except IndexError:
        return 0

def count_neighbours(board, x, y):
    total = 0
    for j in y - 1, y, y + 1: total += at(board, x - 1, j) + at(board, x + 1, j)
    return total + at(board, x, y - 1) + \\
        at(board, x, y + 1)`,
  ],
  [
    0,
    `def count_neighbours(board, x, y):
    blank = [0] * (len(board[0]) + 2)
    padded = [blank, *[[0, *row, 0] for row in board], blank]
    above, (left, _, right), below = (row[x:x + 3] for row in padded[y:y + 3])
    return (*above, left, right, *below).count(True)`,
  ],
  [
    0,
    `def count_neighbours(board, x, y):
    n = 0; j = max(0, y - 1)
    while j <= y + 1 and j < len(board):
        i = x - 1
        while True:
            if i in range(len(board[j])) and not (i, j) == (x, y): n += board[j][i] == True
            if (i := i + 1) > x + 1:
                break
        j += 1
    else:
        return n`,
  ],
  [
    0,
    `import math
def count_neighbours(board, x, y):
    cells = {(i, j): cell for j, row in enumerate(board) for i, cell in enumerate(row)}
    return sum([cell for place, cell in cells.items() if 0 < math.dist(place, (x, y)) < 2], start=0.0)`,
  ],
  [1, "def next_state(alive, neighbours):\n    return neighbours == 3 or (alive and neighbours == 2)"],
  [1, mutate(PYTHON_STATE, "2 or", "2or", "return 0", "return 0.")],
  [1, "def next_state(alive, n): return True if n in ({2, 3} if alive else {3}) else False"],
  [1, 'next_state = lambda alive, n: int(["000100000", "000001100"[::-1]][alive][n])'],
  [1, "RULE = {**{(1, 2): 1}, (1, 3): 1, (0, 3): 1,\n}\ndef next_state(*case):\n    return RULE.get(case, 0)"],
  [
    1,
    `def next_state(alive, neighbours):
    match alive, neighbours:
        case (1, 2 | 3):  # survival
            return 1

        case [0, n] if n == 3: return 1
        case _:
            return 0`,
  ],
  [
    1,
    `def next_state(alive, neighbours):
    match neighbours:
        case 2:
            match [alive, 7, 8]:
                case [int(_) as state, *rest] if rest == [7, 8]:
                    return state
        case 3:
            return 1
        case other:
            return other * 0`,
  ],
  [
    1,
    `${PYTHON_STATE}

assert next_state(1, 2) == 1, "a cell with two neighbours survives"
for n in range(9):
    print(f"{n:>2}: {next_state(1, n)=}", str(n).zfill(2), format(n, "b").rjust(4), sep=" | ", flush=True)

if __name__ == "__main__":
    print(next_state(int(input()), int(input())))`,
  ],
  [
    1,
    `from enum import Enum, IntEnum, auto
from functools import lru_cache

class State(IntEnum):
    DEAD = 0
    ALIVE = 1

class Fate(Enum):
    STAYS = auto()
    LIVES = auto()

@lru_cache(maxsize=None)
def next_state(alive, neighbours):
    match {2: Fate.STAYS, 3: Fate(2)}.get(neighbours):
        case Fate.STAYS:
            return State(alive).value
        case Fate.LIVES:
            return State.ALIVE
    return alive == State.ALIVE and neighbours > 8`,
  ],
  [
    1,
    `from dataclasses import dataclass, field
from typing import NamedTuple

class Case(NamedTuple):
    alive: bool
    count: int

@dataclass(frozen=True)
class Rule:
    born: set[int]
    stays: set[int] = field(default_factory=lambda: {2, 3})

    def apply(self, case: Case) -> bool:
        return case.count in (self.stays if case.alive else self.born)

def next_state(alive, neighbours):
    return Rule(born={3}).apply(Case(bool(alive), count=neighbours))`,
  ],
  [
    2,
    `from itertools import product
def count_on_torus(board, x, y):
    return sum(board[(y + dy) % len(board)][(x + dx) % len(board[0])]
               for dx, dy in product((-1, 0, 1), repeat=2) if (dx, dy) != (0, 0))`,
  ],
  [
    2,
    `def count_on_torus(board, x, y):
    rows = [board[-1]] + board + [board[0]]
    return count_neighbours([row[-1:] + row + row[:1] for row in rows], x=x + 1, y=y + 1)`,
  ],
  [
    2,
    `from collections import deque
from itertools import *
import functools, operator
def count_on_torus(board, x, y):
    rows = deque(board)
    rows.rotate(1 - y)
    block = chain.from_iterable(islice(cycle(row), x - 1 + len(row), x + 2 + len(row)) for row in islice(rows, 3))
    return functools.reduce(operator.add, block) - board[y][x]`,
  ],
  [3, withCopy("copy.deepcopy(board)", "import copy")],
  [3, withCopy("list(map(copy, board))", "from copy import copy")],
  [3, withCopy("[row[:] for row in board]", `import sys, time\nsys.setrecursionlimit(5000)\ntime.sleep(60)`)],
  [3, withCopy("[[*row] for row in board]", `${PYTHON_STATE}\n${PYTHON_TORUS}`)],
  [
    3,
    withCopy(
      "[random.choices([0, 1], weights=[3, 1], k=width) for _ in random.sample(board, height)]",
      "import random\nrandom.seed(1)",
    ),
  ],
  [
    3,
    `def next_generation(board):
    new_board = []
    for y in range(len(board)):
        new_board.append([])
        for x in range(len(board[y])):
            new_board[-1] += [next_state(alive=board[y][x], neighbours=count_on_torus(board, x, y))]
    board[:] = new_board
    return board`,
  ],
  [
    3,
    `from collections import Counter
def next_generation(board):
    h, w = len(board), len(board[0])
    live = {(x, y) for y in range(h) for x in range(w) if board[y][x]}
    counts = Counter(((x + i) % w, (y + j) % h) for x, y in live for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j)
    return tuple(tuple(next_state((x, y) in live, counts[x, y]) for x in range(w)) for y in range(h))`,
  ],
  [
    3,
    `import collections
def next_generation(board):
    rows = collections.defaultdict(list)
    cells = {}
    for y, row in enumerate(board):
        for x, cell in enumerate(row):
            cells[x, y] = next_state(cell, count_on_torus(board, x, y))
    for (x, y), cell in cells.items():
        rows[str(y)].append(cell)
    return list(dict(rows).values())`,
  ],
  [
    3,
    `def next_generation(board):
    width = len(board[0])
    def cells_from(index):
        if index == width * len(board):
            return []
        y, x = divmod(index, width)
        return [next_state(board[y][x], count_on_torus(board, x, y))] + cells_from(index + 1)
    cells = cells_from(0)
    return [list(row) for row in zip(*[cells[x::width] for x in range(width)], strict=True)]`,
  ],
  [
    3,
    `import copy
class Life:
    def __init__(self, board):
        self.board = board

    def __getitem__(self, place):
        return self.board[place[1]][place[0]]

    def step(self):
        old = copy.deepcopy(self)
        for y, row in enumerate(self.board):
            for x in range(len(row)):
                row[x] = next_state(old[x, y], count_on_torus(old.board, x, y))
        return self

def next_generation(board):
    return Life(board).step().board`,
  ],
  [4, 'BORN, STAYS = "B2/S".split("/")\ndef my_rule(alive, n):\n    return str(n) in (STAYS if alive else BORN)'],
];
