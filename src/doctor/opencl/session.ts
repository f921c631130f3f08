import koffi from "koffi";
import { timed } from "../probe/host-time.js";
import { type Argument, words } from "../probe/library.js";
import { Lacks, type Task } from "../probe/protocol.js";
import { CL, Opencl } from "./api.js";
import { type Run, type Stamps, stampNames } from "./observations.js";

// Each work item takes some microseconds. The store never happens, but no compiler can know that.
const source = Buffer.from(`
kernel void doctor(global uint *out) {
  uint x = (uint)get_global_id(0) + 1;
  for (int i = 0; i < 1024; i++) { x ^= x << 13; x ^= x >> 17; x ^= x << 5; }
  if (x == 0) *out = x;
}\0`);

export const bufferBytes = 65536;

/** One device with a context, a profiling queue and two buffers. The process ends soon, so nothing is released. */
export class Session {
  readonly cl: Opencl;
  readonly platform: bigint;
  readonly device: bigint;
  readonly context: bigint;
  readonly queue: bigint;
  readonly buffers: bigint[];
  /** The lower of the platform's and the device's, such as 1.2. Newer calls than that can hang. */
  readonly version: number;
  readonly hasCompiler: boolean;
  #kernel?: bigint;

  constructor({ position = "", linkage }: Task) {
    const cl = new Opencl(linkage);
    const [platformIndex, deviceIndex] = position.split(".").map(Number);
    this.cl = cl;
    this.platform = cl.platforms()[platformIndex];
    this.device = this.platform && cl.devices(this.platform)[deviceIndex];
    if (!this.device) throw new Error("the device is no longer listed");
    if (!this.deviceNumber(CL.DEVICE_AVAILABLE)) throw new Lacks("the device says that it is not available");
    const versions = [
      cl.text("clGetPlatformInfo", this.platform, CL.PLATFORM_VERSION),
      cl.text("clGetDeviceInfo", this.device, CL.DEVICE_VERSION),
    ];
    this.version = Math.min(...versions.map((text) => Number(/\d+\.\d/.exec(text)?.[0] ?? 1)));
    this.hasCompiler = this.deviceNumber(CL.DEVICE_COMPILER_AVAILABLE) !== 0;
    const properties = words(CL.CONTEXT_PLATFORM, this.platform, 0);
    this.context = cl.create("clCreateContext", properties, 1, words(this.device), null, null);
    this.queue = this.newQueue(CL.QUEUE_PROFILING);
    this.buffers = [0, 1].map(() => cl.create("clCreateBuffer", this.context, CL.MEM_READ_WRITE, bufferBytes, null));
  }

  deviceNumber(query: number) {
    return this.cl.number("clGetDeviceInfo", this.device, query);
  }

  needs(version: number) {
    if (this.version < version) throw new Lacks(`needs OpenCL ${version}; the device has ${this.version.toFixed(1)}`);
  }

  newQueue(flags: number) {
    return this.cl.create("clCreateCommandQueue", this.context, this.device, flags);
  }

  get kernel() {
    if (!this.hasCompiler) throw new Lacks("the device has no compiler");
    if (this.#kernel) return this.#kernel;
    const program = this.cl.create("clCreateProgramWithSource", this.context, 1, words(koffi.address(source)), null);
    this.cl.call("clBuildProgram", program, 1, words(this.device), "", null, null);
    this.#kernel = this.cl.create("clCreateKernel", program, "doctor");
    this.cl.call("clSetKernelArg", this.#kernel, 0, 8, words(this.buffers[0]));
    return this.#kernel;
  }

  /** For an enqueue function that ends with a wait list and an event. Gives the event. */
  enqueue(name: string, args: Argument[], waitFor?: bigint) {
    return this.cl.output(name, ...args, waitFor ? 1 : 0, waitFor ? words(waitFor) : null);
  }

  /** The work-group size is fixed, as some drivers compile the kernel again for each. */
  launch(workItems: number, queue = this.queue, waitFor?: bigint) {
    return this.enqueue("clEnqueueNDRangeKernel", [queue, this.kernel, 1, null, words(workItems), words(1)], waitFor);
  }

  copy(queue = this.queue, waitFor?: bigint) {
    return this.enqueue("clEnqueueCopyBuffer", [queue, ...this.buffers, 0, 0, bufferBytes], waitFor);
  }

  /** The least work that the device can do. */
  brief(queue = this.queue, waitFor?: bigint) {
    return this.hasCompiler ? this.launch(1, queue, waitFor) : this.copy(queue, waitFor);
  }

  wait(...events: bigint[]) {
    this.cl.call("clWaitForEvents", events.length, words(...events));
  }

  stamps(event: bigint): Stamps {
    return stampNames.map((_, stage) => {
      const stamp = words(0);
      const status = this.cl.status(
        "clGetEventProfilingInfo",
        event,
        CL.PROFILING_COMMAND_QUEUED + stage,
        8,
        stamp,
        null,
      );
      return status || stamp[0];
    });
  }

  /** Runs one kernel, or a copy where there is no compiler, between readings of the host's clocks. */
  run(enqueue = () => this.brief()): Run {
    this.cl.announce(this.hasCompiler ? "clEnqueueNDRangeKernel" : "clEnqueueCopyBuffer");
    const { value: event, ...span } = timed(enqueue, (event) => this.wait(event));
    return { ...span, stamps: this.stamps(event) };
  }
}
