import type { StoredItem } from "../format/arguments.js";
import { errorName } from "../model/error-names.js";
import { apiOfFunction, CallFlag, functionName, functionOfCall, hasTrait } from "../model/vocabulary.js";
import { decodeArguments } from "./argument-values.js";
import type { Call, Event, Values } from "./entries.js";
import type { ObjectNames } from "./object-names.js";
import type { ProcessContext } from "./process-context.js";
import { signatureOf } from "./signatures.js";

/** A call, and what the records around it add. */
export interface StoredCall {
  detail: number;
  object: number;
  durationNs: number;
  result: number;
  /** Null where they were not recorded. */
  inputs: StoredItem[] | null;
  outputs: StoredItem[] | null;
  commands: number[];
  /** The id of the memory that it returned the address of, or 0. */
  allocated: number;
  /** Of a launch, under --args. It is set when the call's line is made. */
  kernelArguments: Values | null;
}

export function objectName(functionId: number, id: number, names: ObjectNames, type = signatureOf(functionId).subject) {
  return id ? names.of(id, type || "object", apiOfFunction(functionId) === "opencl") : null;
}

export function describeOpenCall(functionId: number, inputs: StoredItem[] | undefined, names: ObjectNames): Call {
  const values = inputs ? decodeArguments(functionId, inputs, names).inputs : null;
  return { function: functionName(functionId), object: null, created: null, arguments: values, outputs: null };
}

export function describeCall(call: StoredCall, context: ProcessContext, hasArguments: boolean): Event {
  const { names } = context;
  const { detail, object, result, inputs, outputs } = call;
  const functionId = functionOfCall(detail);
  const name = functionName(functionId);
  const { created } = signatureOf(functionId);
  // A link that fails may still make a program, to hold the log.
  const creates = created !== "" && (result === 0 || (hasTrait(functionId, "build") && !names.has(object)));
  const commands = call.commands.map((id) => names.of(id, "command", true));
  // Even without --args, a new kernel's outputs are recorded, for its name.
  const values = inputs || outputs ? decodeArguments(functionId, [...(inputs ?? []), ...(outputs ?? [])], names) : null;
  const isShown = hasArguments && values !== null;
  if (isShown && inputs && result === 0)
    call.kernelArguments = context.kernelArguments.follow(functionId, object, inputs, values.inputs);
  const allocated = objectName(functionId, call.allocated, names, "mem");
  return {
    type: "call",
    function: name,
    durationNs: call.durationNs,
    error: result ? errorName(result) : null,
    isNested: (detail & CallFlag.nested) !== 0,
    object: creates ? null : objectName(functionId, object, names),
    created: creates ? objectName(functionId, object, names, created) : allocated,
    commands,
    arguments: isShown ? values.inputs : null,
    outputs: isShown ? values.outputs : null,
    kernelArguments: call.kernelArguments,
  };
}
