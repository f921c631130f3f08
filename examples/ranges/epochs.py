"""Ranges from PyOpenCL: queuescope python3 examples/ranges/epochs.py"""
import numpy
import pyopencl as cl

import queuescope

context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
queue = cl.CommandQueue(context)
values = numpy.zeros(1 << 16, dtype=numpy.float32)
buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=values)
update = cl.Program(context, "kernel void update(global float *y) { y[get_global_id(0)] += 1; }").build().update


@queuescope.scope("step")
def step():
    update(queue, values.shape, None, buffer)


queuescope.pause()
step()  # The first launch may compile the kernel.
queue.finish()
queuescope.resume()

for epoch in range(3):
    with queuescope.scope(f"epoch {epoch}"):
        for _ in range(10):
            step()
        cl.enqueue_copy(queue, values, buffer)
queuescope.mark("trained")
print(int(values[0]))
