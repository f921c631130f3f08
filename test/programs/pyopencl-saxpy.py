"""Runs a kernel 25 times and prints the sum of its END - START."""
import numpy
import pyopencl as cl

context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
queue = cl.CommandQueue(context, properties=cl.command_queue_properties.PROFILING_ENABLE)
values = numpy.ones(1 << 16, dtype=numpy.float32)
buffer = cl.Buffer(context, cl.mem_flags.READ_WRITE, values.nbytes)
saxpy = cl.Program(context, "kernel void saxpy(global float *y) { y[get_global_id(0)] += 2; }").build(cache_dir=False).saxpy
cl.enqueue_copy(queue, buffer, values)
events = [saxpy(queue, values.shape, None, buffer) for _ in range(25)]
cl.enqueue_copy(queue, values, buffer)
assert (values == 51).all()
print(sum(event.profile.end - event.profile.start for event in events))
