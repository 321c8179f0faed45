# The features of `__future__`, which MicroPython has without being asked.

annotations = division = print_function = absolute_import = unicode_literals = None
