// The modules of Python's library that MicroPython lacks, or has only in part, by the names that `import` takes.

import collections from "./collections.py";
import copy from "./copy.py";
import dataclasses from "./dataclasses.py";
import enumeration from "./enum.py";
import functools from "./functools.py";
import future from "./future.py";
import itertools from "./itertools.py";
import math from "./math.py";
import operator from "./operator.py";
import pprint from "./pprint.py";
import random from "./random.py";
import sys from "./sys.py";
import time from "./time.py";
import typing from "./typing.py";

export const MODULES = {
  ...{ collections, copy, dataclasses, functools, itertools, math, operator, pprint, random, sys, time, typing },
  enum: enumeration,
  __future__: future,
  "collections.abc": typing,
};
