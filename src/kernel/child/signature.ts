// Finds the names of a kernel's arguments, and the types of the elements that they point to.
import { words } from "../../doctor/probe/library.js";
import { scalarOf, type TypeName } from "../elements.js";
import { argumentName, type Launch } from "../launch.js";
import { mainUnit, unitText } from "../program.js";
import { build } from "./build.js";
import type { Device } from "./device.js";
import { DeviceMemory } from "./memory.js";

const ARGUMENT = { TYPE_NAME: 0x1198, NAME: 0x119a };

/** By cl_channel_type, from CL_SNORM_INT8. The packed ones are bytes. */
const channelTypes = "char short uchar ushort byte byte byte char short int uchar ushort uint half float".split(" ");
const firstChannelType = 0x10d0;

/** Asks the device what a typedef stands for, by the bytes of its -1. That does not build for a struct. */
function probeType(device: Device, launch: Launch, source: string, type: string): TypeName {
  const probe = `kernel void queuescope_type(global uchar *out) {
    out[0] = sizeof(${type}) / vec_step(${type}); *(global ${type} *)(out + 128) = (${type})(-1); }`;
  const { program } = build(device, launch, { source: `${source}\n${probe}` });
  const kernel = device.cl.create("clCreateKernel", program, "queuescope_type");
  const out = new DeviceMemory(device, { kind: "buffer", bytes: 256 }, Buffer.alloc(256));
  out.bind(kernel, 0);
  device.enqueue("clEnqueueNDRangeKernel", kernel, 1, null, words(1), null);
  const answer = out.read();
  const names = answer[128] === 0xff ? ["char", "short", "int", "long"] : ["byte", "half", "float", "double"];
  return names[Math.log2(answer[0])] as TypeName;
}

/** The name and the type under which a memory's differences are shown. It may take a build or two. */
export function describeMemory(device: Device, launch: Launch, memory: number): { argument: string; type: TypeName } {
  const index = launch.arguments.findIndex((argument) => argument.kind === "memory" && argument.memory === memory);
  const unit = mainUnit(launch);
  const { image } = launch.memories[memory];
  let { name, type = "" } = launch.arguments[index];
  let scalar = image ? ((channelTypes[image.dataType - firstChannelType] ?? "byte") as TypeName) : scalarOf(type);
  try {
    if (unit?.kind === "source" && !(name && type)) {
      const { program } = build(device, launch, { options: `${unit.options} -cl-kernel-arg-info` });
      const kernel = device.cl.create("clCreateKernel", program, launch.kernel);
      name = device.text("clGetKernelArgInfo", kernel, index, ARGUMENT.NAME) || undefined;
      type = device.text("clGetKernelArgInfo", kernel, index, ARGUMENT.TYPE_NAME);
      scalar ??= scalarOf(type);
    }
    if (unit?.kind === "source") scalar ??= probeType(device, launch, unitText(launch, unit), type.replace("*", ""));
  } catch {
    // The memory is then compared as bytes, which is never too lenient.
  }
  return { argument: name ?? argumentName(launch, index), type: scalar ?? "byte" };
}
