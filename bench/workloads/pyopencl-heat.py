"""Usage: pyopencl-heat.py STEPS. Heat spreads over a plate; every 50 steps a row is read back."""
import os
import sys

import numpy
import pyopencl as cl

SOURCE = """
kernel void spread(global const float *now, global float *next) {
  int side = get_global_size(0) + 2, at = (get_global_id(1) + 1) * side + get_global_id(0) + 1;
  next[at] = 0.25f * (now[at - 1] + now[at + 1] + now[at - side] + now[at + side]);
}"""

platform = next(one for one in cl.get_platforms() if os.environ["TEST_PLATFORM"] in one.name)
device = platform.get_devices()[0]
side = 8192 if device.type & cl.device_type.GPU else 1024
context = cl.Context([device])
queue = cl.CommandQueue(context)
plate = numpy.ones((side + 2, side + 2), dtype=numpy.float32)
flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
now, following = (cl.Buffer(context, flags, hostbuf=plate) for _ in range(2))
spread = cl.Program(context, SOURCE).build(cache_dir=False).spread
for step in range(int(sys.argv[1])):
    spread(queue, (side, side), None, now, following)
    now, following = following, now
    if step % 50 == 0:
        cl.enqueue_copy(queue, plate[1], now)
queue.finish()
