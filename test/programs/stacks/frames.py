"""Waits for a queue from many kinds of frame. Prints what `traceback` says of each wait: [pid, innermost first]."""
import asyncio
import ctypes
import gc
import json
import os
import sys
import threading
import traceback

cl, pointer = ctypes.CDLL("libOpenCL.so.1"), ctypes.c_void_p
cl.clCreateContext.restype = cl.clCreateCommandQueue.restype = pointer
platform, device = pointer(), pointer()
cl.clGetPlatformIDs(1, ctypes.byref(platform), None)
cl.clGetDeviceIDs(platform, ctypes.c_uint64(0xFFFFFFFF), 1, ctypes.byref(device), None)
context = pointer(cl.clCreateContext(None, 1, ctypes.byref(device), None, None, None))
queue = pointer(cl.clCreateCommandQueue(context, device, ctypes.c_uint64(0), None))


def wait():
    _, stack = cl.clFinish(queue), traceback.StackSummary.extract(traceback.walk_stack(sys._getframe()), lookup_lines=False)
    print(json.dumps([os.getpid(), [[frame.name, frame.filename, frame.lineno] for frame in stack]]), flush=True)


def descend(depth):
    return descend(depth - 1) if depth else wait()


def generator():
    yield wait()
    yield from (wait() for _ in range(2))


async def coroutine():
    await asyncio.sleep(0)
    wait()


class Waiter:
    def __init__(self, waits):
        if waits:
            wait()

    def __del__(self):
        if hasattr(self, "waits_at_end"):
            wait()


def drop_on_return():
    Waiter(False).waits_at_end = True


@ctypes.CFUNCTYPE(ctypes.c_int, pointer, pointer)
def compare(one, other):
    wait()
    return 0


def sort():
    ctypes.CDLL(None).qsort((ctypes.c_int * 2)(), 2, 4, compare)


descend(40)
list(generator())
asyncio.run(coroutine())
# The interpreter specializes a constructor's call once it is hot.
for turn in range(200):
    Waiter(turn == 199)
drop_on_return()
sort()
thread = threading.Thread(target=descend, args=(2,))
thread.start()
thread.join()
for name, file in [("größe", "é.py"), ("関数", "/文/😀.py")]:
    exec(compile(f"def {name}(): wait()\n{name}()", file, "exec"), {"wait": wait})
# Each takes the address of the one before, and differs from it in its name, its file or its lines alone.
for turn in range(18):
    source = f"def made{turn // 2 % 3}():" + "\n" * (1 + turn % 2) + f"  wait()\nmade{turn // 2 % 3}()"
    exec(compile(source, f"<made {turn // 6}>", "exec"), {"wait": wait})
    gc.collect()
if os.fork() == 0:
    descend(40)
    list(generator())
    os._exit(0)
os.wait()


def poll_through_the_exit():
    while True:
        cl.clWaitForEvents(0, None)


threading.Thread(target=poll_through_the_exit, daemon=True).start()
