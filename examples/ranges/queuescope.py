"""The functions of queuescope.h for Python. Copy this file; it does nothing in a program that is not traced."""
import contextlib
import ctypes
import sys

_process = ctypes.CDLL(None) if sys.platform == "linux" else None


def _function(name, *parameters):
    function = getattr(_process, f"queuescope_{name}", None)
    if function is None:
        return lambda *arguments: None
    function.argtypes, function.restype = parameters, None
    return function


_push, _mark = _function("push", ctypes.c_char_p), _function("mark", ctypes.c_char_p)
pop, pause, resume = _function("pop"), _function("pause"), _function("resume")


def push(name):
    _push(str(name).encode(errors="replace"))


def mark(name):
    _mark(str(name).encode(errors="replace"))


@contextlib.contextmanager
def scope(name):
    """A range around a `with` block or, as a decorator, around a function."""
    push(name)
    try:
        yield
    finally:
        pop()
