"""stacks.py DEPTH CALLS: prints the processor's nanoseconds for a wait on an empty queue, that many Python frames deep."""
import sys
import time

import pyopencl

queue = pyopencl.CommandQueue(pyopencl.Context(pyopencl.get_platforms()[0].get_devices()[:1]))


def level0(calls):
    start = time.thread_time_ns()
    for _ in range(calls):
        queue.finish()
    return (time.thread_time_ns() - start) / calls


# Each level is a function of its own and of a usual size, as in a real program.
depth, calls = map(int, sys.argv[1:])
for level in range(1, depth - 1):
    body = "".join(f"    value{line} = min(calls, {line}) + 1\n" for line in range(15))
    exec(compile(f"def level{level}(calls):\n{body}    return level{level - 1}(calls)", __file__, "exec"))
print(globals()[f"level{depth - 2}"](calls))
