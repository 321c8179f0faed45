// The modules of Python's library that MicroPython lacks, or has only in part, by the names that `import` takes.

export const MODULES = {};
