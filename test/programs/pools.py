"""Usage: pools.py spawn|fork. Three workers launch 10, 20 and 30 kernels; each line printed is a pid and its count."""
import multiprocessing
import os
import sys

import pyopencl as cl


def share(barrier):
    global all_busy
    all_busy = barrier


def work(launches):
    all_busy.wait()
    context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
    queue = cl.CommandQueue(context)
    data = cl.Buffer(context, cl.mem_flags.READ_WRITE, 64)
    kernel = cl.Program(context, "kernel void work(global int *data) { data[0] = 1; }").build(cache_dir=False).work
    for _ in range(launches):
        kernel(queue, (1,), None, data)
    queue.finish()
    return os.getpid(), launches


if __name__ == "__main__":
    # The parent has a trace of its own when it forks. More than this would start driver threads that a child lacks.
    cl.get_platforms()
    method = multiprocessing.get_context(sys.argv[1])
    with method.Pool(3, share, [method.Barrier(3)]) as pool:
        for pid, launches in pool.map(work, [10, 20, 30], chunksize=1):
            print(pid, launches)
