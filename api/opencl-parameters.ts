// What OpenCL's parameters mean, in the terms of parameters.ts. Most of it follows from their C types and names.
import type { Parameter, Signature } from "./c-signature.js";

const handles: Record<string, string | undefined> = {
  cl_platform_id: "platform",
  cl_device_id: "device",
  cl_context: "context",
  cl_command_queue: "queue",
  cl_command_buffer_khr: "commandBuffer",
  cl_program: "program",
  cl_kernel: "kernel",
  cl_mem: "mem",
  cl_event: "event",
  cl_sampler: "sampler",
  cl_semaphore_khr: "semaphore",
};

const scalars: Record<string, string | undefined> = { cl_uint: "u32", cl_int: "i32", cl_ulong: "u64", size_t: "u64" };

/** The first that matches "function: C declaration" gives the type. */
const exceptions: [RegExp, string][] = [
  [/\*errcode$/, "_"],
  [/\*wait_list$/, "event[wait_count]"],
  [/\*sync_list$/, "u32[sync_count]"],
  [/\*headers$/, "program[header_count]"],
  [/\*header_names$/, "text[header_count]"],
  [/\*inputs$/, "program[input_count]"],
  [/\*strings$/, "text[count,lengths]"],
  [/\*(binaries|addresses|locations)$/, "address[count]"],
  [/\*(lengths|sizes|payloads)$/, "u64[count]"],
  [/\*statuses$/, "out status[count]"],
  [/\*queues$/, "queue[count]"],
  [/cl_image_format \*formats$/, "out cl_image_format[found,capacity]"],
  [/\*formats$/, "out hex[found,capacity]"],
  [/\*format$/, "cl_image_format*"],
  [/\*description$/, "cl_image_desc*"],
  [/void \*region$/, "cl_buffer_region*"],
  [/\*(\w*origin|region)$/, "u64[3]"],
  [/const size_t \*(offset|global|local)$/, "u64[dimensions]"],
  [/\*local$/, "out u64[dimensions]"],
  [/\*pattern$/, "bytes[pattern_bytes]"],
  [/\*colour$/, "hex[4]"],
  [/\*input$/, "argument[input_size]"],
  [/\*properties$/, "properties*"],
  [/cl_ulong properties$/, "clQueueProperties"],
  [/\*old_properties$/, "out clQueueProperties*"],
  [/Pointer\w*: .*(value|address)$/, "address"],
  [/const void \*value$/, "argument[size]"],
  [/void \*value$/, "out info[size_ret,size]"],
  [/const char \*\w+$/, "text*"],
  [/cl_uint (name|type|addressing|filter)$/, "clConstant"],
  [/cl_ulong type$/, "clDeviceType"],
  [/Map\w*: cl_ulong flags$/, "clMapFlags"],
  [/Migrate\w*: cl_ulong flags$/, "clMigrationFlags"],
  [/cl_ulong flags$/, "clMemFlags"],
  [/ (blocking|normalized|enable)$/, "clBool"],
  [/cl_int status$/, "clExecutionStatus"],
  [/\*mutable_handle$/, "out address*"],
];

export const openclHandleType = (type: string): string | undefined => handles[type.trim()];

function typeOf(fn: Signature, { type, name }: Parameter): string {
  const exception = exceptions.find(([pattern]) => pattern.test(`${fn.name}: ${type}${name}`));
  if (exception) return exception[1];
  const base = type.replace(/const |[ *]/g, "");
  const item = handles[base] ?? scalars[base];
  if (!item || !type.endsWith("*")) return item ?? "address";
  if (type.startsWith("const ")) return `${item}[count]`;
  return handles[base] && name !== "event" ? `out ${item}[found,capacity]` : `out ${item}*`;
}

/** What a function returns, unless that is a status, counts as one more parameter. */
export function openclDeclarations(fn: Signature): string[] {
  const returned = fn.returns === "void *" ? "address" : openclHandleType(fn.returns);
  return [
    ...fn.parameters.map((parameter) => `${typeOf(fn, parameter)} ${parameter.name}`),
    ...(returned ? [`out ${returned}`] : []),
  ];
}
