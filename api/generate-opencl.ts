import { declare, forward, type Parameter, parseSignature, type Signature } from "./c-signature.js";
import { type Annotations, openclFunctions, parameterGroups } from "./opencl-functions.js";

export interface OpenclFunction extends Signature, Annotations {
  id: number;
}

export const tracedOpenclFunctions: OpenclFunction[] = openclFunctions.flatMap((entry, index) => {
  const [text, annotations] = typeof entry === "string" ? [entry, {}] : entry;
  return text.includes("(") ? [{ id: index + 1, ...parseSignature(text, parameterGroups), ...annotations }] : [];
});

/** The table that holds each type of handle; see native/opencl/objects.h. */
const handleTables: Record<string, string | undefined> = {
  "cl_device_id ": "&owners",
  "cl_context ": "&owners",
  "cl_command_queue ": "&owners",
  "cl_command_buffer_khr ": "&owners",
  "cl_program ": "&programs",
  "cl_kernel ": "&programs",
  "cl_mem ": "&resources",
  "cl_event ": "&resources",
  "cl_sampler ": "&resources",
  "cl_semaphore_khr ": "&resources",
};

const has = (fn: Signature, name: string): boolean => fn.parameters.some((parameter) => parameter.name === name);
const isRecording = (fn: Signature): boolean => has(fn, "sync_list");
const actsOnPlatform = (fn: Signature): boolean => fn.parameters[0]?.type === "cl_platform_id ";
const returnsStatus = (fn: Signature): boolean => fn.returns === "cl_int ";
const returnsNothing = (fn: Signature): boolean => fn.returns === "void ";
const giveBack = (fn: Signature): string => (returnsNothing(fn) ? "" : "return ");

/** The handle by which a call's second arrival is known. */
export function subjectOf(fn: Signature): string {
  if (fn.name === "clEnqueueCommandBufferKHR") return "buffer";
  return handleTables[fn.parameters[0]?.type] || actsOnPlatform(fn) ? fn.parameters[0].name : "NULL";
}

/** Before revision 0.9.5, only kernels were recorded with `properties`. */
const hasLegacyForm = (fn: OpenclFunction): boolean => isRecording(fn) && fn.command !== "kernel";

/** The statements that call the driver and leave `status_code` set. */
function callDriver(fn: OpenclFunction, parameters: Parameter[]): string[] {
  const call = `real(${forward(parameters)})`;
  if (returnsStatus(fn)) return [`cl_int status_code = ${call};`];
  if (returnsNothing(fn)) return [`${call};`, "cl_int status_code = CL_SUCCESS;"];
  const failure = has(fn, "errcode") ? "*errcode" : "FAILED_WITHOUT_CODE";
  return [`${fn.returns}returned = ${call};`, `cl_int status_code = returned ? CL_SUCCESS : ${failure};`];
}

function enqueueBody(fn: OpenclFunction): string[] {
  // clEnqueueMarker alone must fail without an event, so it gets none of ours.
  const optionalEvent = has(fn, "event") && has(fn, "wait_list");
  const parameters = fn.parameters.map((item) =>
    item.name === "event" && optionalEvent ? { ...item, name: "enqueue.event" } : item,
  );
  const waits = has(fn, "wait_list") ? "wait_count, wait_list" : "0, NULL";
  const launch = has(fn, "kernel") && `kernel, ${has(fn, "global") ? "dimensions, global" : "0, NULL"}, 0`;
  const work = launch || (fn.command === "transfer" && has(fn, "bytes") && ".bytes = bytes");
  const start = work ? `enqueue_start_work(&enqueue, queue, (struct work){${work}}` : "enqueue_start(&enqueue, queue";
  return [
    `${start}, ${waits}, ${has(fn, "event") ? "event" : "NULL"}, ${optionalEvent});`,
    ...callDriver(fn, parameters),
    `if (enqueue_finish(&enqueue, status_code, ${fn.blocks ?? "false"})) AS_OWN_WORK(${fn.after});`,
  ];
}

function plainBody(fn: OpenclFunction): string[] {
  const [subject] = fn.parameters;
  const table = handleTables[subject?.type];
  const counts = subject?.type !== "cl_device_id " && /^cl(Retain|Release)/.exec(fn.name)?.[1];
  const usesObject = counts || isRecording(fn) || `${fn.before}${fn.after}`.includes("(object");
  const created = handleTables[fn.returns];
  const recording = `struct recording recording = {object, FN_${fn.name}, ${has(fn, "properties") ? "properties" : "NULL"}, sync_count, sync_list, sync_point, mutable_handle};`;
  return [
    table && `${usesObject ? "struct object *object = " : ""}act_on(&call, ${table}, ${subject.name});`,
    counts === "Release" && "object_release(object);",
    fn.before && `AS_OWN_WORK(${fn.before});`,
    "call_start(&call);",
    ...callDriver(fn, fn.parameters),
    "call_stop(&call);",
    actsOnPlatform(fn) && "attribute_to_platform(&call, real, platform, status_code == CL_SUCCESS);",
    counts && `if (status_code ${counts === "Retain" ? "==" : "!="} CL_SUCCESS) object_retain(object);`,
    created && `if (returned) adopt_created(&call, ${created}, returned);`,
    fn.blocks && `if (${fn.blocks}) call.detail |= CALL_FLAG_BLOCKING;`,
    "call_write(&call, status_code);",
    isRecording(fn) && recording,
    fn.after &&
      `if (${fn.onlyIf ? `UNLIKELY(${fn.onlyIf}) && ` : ""}status_code == CL_SUCCESS) AS_OWN_WORK(${fn.after});`,
  ].filter((line) => typeof line === "string");
}

function wrapper(fn: OpenclFunction, label: string): string {
  const enqueues = fn.command !== undefined && !isRecording(fn);
  const untraced = `real(${forward(fn.parameters)})`;
  const lines = [
    enqueues ? "struct enqueue enqueue;" : "struct call call;",
    `if (!call_enter(&${enqueues ? "enqueue.call" : "call"}, FN_${fn.name}, ${subjectOf(fn)})) ${returnsNothing(fn) ? `{ ${untraced}; return; }` : `return ${untraced};`}`,
    ...(has(fn, "errcode") ? ["ENSURE_ERRCODE(errcode);"] : []),
    ...(enqueues ? enqueueBody(fn) : plainBody(fn)),
    ...(fn.watch ? [`if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(${fn.watch});`] : []),
    ...(returnsNothing(fn) ? [] : [`return ${returnsStatus(fn) ? "status_code" : "returned"};`]),
  ];
  return `static ALWAYS_INLINE ${prototype(fn, label)} {\n${lines.map((line) => `  ${line}\n`).join("")}}`;
}

const routedHead = (fn: Signature, name: string): string =>
  `${fn.returns}${name} ROUTED(${fn.parameters.length > 0 ? declare(fn.parameters) : ""})`;
const after = (first: string, fn: Signature): string => [first, ...fn.parameters.map(({ name }) => name)].join(", ");
const callRouted = (fn: Signature, label: string): string => `CALL_ROUTED(routed_${label}, ${after("real", fn)})`;
const pointerType = (fn: Signature, label: string): string =>
  `typedef ${fn.returns}(*${label}_function)(${declare(fn.parameters)});`;
const prototype = (fn: Signature, label: string): string =>
  `${fn.returns}trace_${label}(${declare([{ type: `${label}_function `, name: "real" }, ...fn.parameters])})`;

function routed(fn: Signature, label: string): string {
  const lines = [
    `${label}_function real = ROUTE_TARGET, bypass = bypass_for(FN_${fn.name}, ${subjectOf(fn)}, real);`,
    `${giveBack(fn)}UNLIKELY(bypass) ? bypass(${forward(fn.parameters)}) : trace_${label}(${after("real", fn)});`,
  ];
  return `static NEVER_INLINE ${routedHead(fn, `routed_${label}`)} { ${lines.join(" ")} }`;
}

/** The way in under --args. `fn` is the form of `whole` that is called, which may lack some of its parameters. */
function logged(fn: Signature, label: string, whole = fn): string {
  const values = whole.parameters.map(({ name }) => (has(fn, name) ? `&${name}` : "NULL"));
  const length = ["size_ret", "found"].find((name) => has(fn, name));
  const answer = fn.parameters[fn.parameters.findIndex(({ name }) => name === length) - 1]?.name;
  const call = `${callRouted(fn, label)};`;
  const lines = [
    "void *real = ROUTE_TARGET;",
    length && `ENSURE_LENGTH(${answer}, ${length});`,
    !returnsNothing(fn) && `${fn.returns}returned;`,
    `void *values[] = {${[...values, ...(returnsNothing(fn) ? [] : ["&returned"])].join(", ")}};`,
    `struct logged_call call = logged_call_begin(FN_${fn.name}, real, ${subjectOf(fn)}, values);`,
    returnsNothing(fn) ? call : `returned = ${call}`,
    `logged_call_end(&call, ${returnsNothing(fn) ? "true" : returnsStatus(fn) ? "returned == CL_SUCCESS" : "returned"});`,
    !returnsNothing(fn) && "return returned;",
  ].filter((line) => typeof line === "string");
  return `static COLD ${routedHead(fn, `logged_${label}`)} { ${lines.join(" ")} }`;
}

/** Nearly every call that reaches the layer is our own or has come through a route already, and only passes through. */
function layered(fn: Signature): string {
  const call = `(${forward(fn.parameters)})`;
  const lines = [
    `${fn.name}_function real = LOAD(layer_targets[FN_${fn.name}]);`,
    `if (LIKELY(writer.open_key == call_key(FN_${fn.name}, ${subjectOf(fn)}) || writer.open_key == KEY_OWN_WORK)) return real${call};`,
    `${giveBack(fn)}${callRouted(fn, fn.name)};`,
  ];
  return `static ${fn.returns}layered_${fn.name}(${declare(fn.parameters)}) { ${lines.join(" ")} }`;
}

function entryPoints(fn: OpenclFunction): string[] {
  const parts = [...(fn.custom ? [] : [wrapper(fn, fn.name)]), routed(fn, fn.name), logged(fn, fn.name)];
  if (!fn.extension) parts.push(layered(fn));
  if (hasLegacyForm(fn)) {
    const legacy = { ...fn, parameters: fn.parameters.filter(({ name }) => name !== "properties") };
    const label = `legacy_${fn.name}`;
    parts.push(pointerType(legacy, label), wrapper(legacy, label), routed(legacy, label), logged(legacy, label, fn));
  }
  return parts;
}

export function openclHeader(): string {
  return [
    '#pragma once\n#include "../types.h"\n',
    "enum opencl_function {",
    ...tracedOpenclFunctions.map(({ name, id }) => `  FN_${name} = ${id},`),
    `  OPENCL_FUNCTION_LIMIT = ${openclFunctions.length + 1}\n};\n`,
    ...tracedOpenclFunctions.map((fn) => pointerType(fn, fn.name)),
    "",
    ...tracedOpenclFunctions.filter((fn) => fn.custom).map((fn) => `${prototype(fn, fn.name)};`),
    "",
  ].join("\n");
}

export function openclWrappers(): string {
  const forms = (fn: OpenclFunction, prefix: string): string =>
    `{${prefix}_${fn.name}, ${hasLegacyForm(fn) ? `${prefix}_legacy_${fn.name}` : "NULL"}}`;
  const row = (fn: OpenclFunction): string =>
    `  [FN_${fn.name}] = {"${fn.name}", ${forms(fn, "routed")}, ${forms(fn, "logged")}, ${fn.extension ? "NULL" : `layered_${fn.name}`}, ${!fn.extension}, ${returnsStatus(fn)}},`;
  return [
    ...[
      "arguments",
      "builds",
      "collect",
      "command-buffers",
      "enqueue",
      "entry",
      "lifetimes",
      "platforms",
      "reentry",
    ].map((name) => `#include "../${name}.h"`),
    '#include "../../core/objects/allocations.h"',
    ...tracedOpenclFunctions.map((fn) => `\n${entryPoints(fn).join("\n")}`),
    "\nconst struct entry_point opencl_entry_points[OPENCL_FUNCTION_LIMIT] = {",
    ...tracedOpenclFunctions.map(row),
    "};\n",
  ].join("\n");
}
