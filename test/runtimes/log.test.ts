// What --args records, on every runtime and both APIs.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tracedOpenclFunctions } from "../../api/generate-opencl.js";
import { openclProgram } from "../support/compile.js";
import { levelZeroProgram, loader, testDriver, validationEnv } from "../support/level-zero.js";
import { entriesOf, recorder, textsOf } from "../support/log.js";
import { run } from "../support/run.js";
import { runtimes } from "../support/runtimes.js";

const record = recorder();
const program = openclProgram("log-opencl");
const levelZero = levelZeroProgram("log-level-zero");

/** In the expected lines, ADDRESS stands for any. */
function expectLines(folder: string, expected: string[]) {
  const lines = textsOf(folder);
  const shown = [...lines, ...lines.map((line) => line.replace(/0x[0-9a-f]{10,12}\b/g, "ADDRESS"))];
  for (const line of expected) expect.soft(shown.includes(line) || lines.join("\n"), line).toBe(true);
}

/** Returns the trace that was made with --args. */
function expectHarmless(command: string[], env: Record<string, string>) {
  const bare = run(command, { env });
  expect(bare.status, bare.stderr).toBe(0);
  const [, withArguments] = [[], ["--args"]].map((flags) => {
    const { status, stdout, folder } = record(command, flags, { env });
    expect({ status, stdout }, `run ${flags}`).toEqual({ status: 0, stdout: bare.stdout });
    return folder;
  });
  return withArguments;
}

// Every loader rejects a null handle before it looks at anything else.
const rejectable = tracedOpenclFunctions
  .filter(({ extension, name }) => !extension && !/GL|EXT|KHR|ARM|QCOM|SVMAlloc|SVMFree|Suggested/.test(name))
  .filter(({ parameters }) => /^cl_(context|command_queue|mem|program|kernel|event) $/.test(parameters[0]?.type));

describe.each(runtimes)("the log on $name", ({ env, driver }) => {
  test("shows arguments and outputs", () => {
    const { folder, stdout, status, stderr } = record([program, "tour"], ["--args"], { env });
    expect(status, stderr).toBe(0);
    const noWaits = "wait_count=0, wait_list=NULL";
    const flags = "CL_MEM_READ_WRITE|CL_MEM_ALLOC_HOST_PTR";
    expectLines(folder, [
      "clGetDeviceIDs(platform#1, type=CL_DEVICE_TYPE_ALL, capacity=1) -> devices=[device#1], found=1",
      // The program asked for no profiling, and must be shown so.
      "clCreateCommandQueue(context#1, device#1, properties=0) -> queue#1",
      `clCreateBuffer(context#1, flags=${flags}, bytes=4096, host=NULL) -> mem#1`,
      'clCreateKernel(program#1, name="gemm") -> kernel#1 gemm',
      "clSetKernelArg(kernel#1 gemm, index=0, size=8, value=mem#1)",
      "clSetKernelArg(kernel#1 gemm, index=1, size=4, value=7)",
      "clSetKernelArg(kernel#1 gemm, index=1, size=4, value=0x3fc00000 (float 1.5))",
      'clGetKernelInfo(kernel#1 gemm, name=CL_KERNEL_FUNCTION_NAME, size=256) -> value="gemm", size_ret=5',
      "clGetContextInfo(context#1, name=CL_CONTEXT_DEVICES, size=256) -> value=[device#1], size_ret=8",
      `clGetMemObjectInfo(mem#1, name=CL_MEM_FLAGS, size=8) -> value=${flags}, size_ret=8`,
      "clCreateContext(properties=[CL_CONTEXT_PLATFORM, platform#1, 0], count=1, devices=[device#1], notify=NULL, user=NULL) -> context#2",
      `clCreateProgramWithSource(context#1, count=2, strings=["/*\\u001b[31m*/${" ".repeat(1024 - 9)}"…, "/**/"], lengths=[3000, 4]) -> program#2`,
      "clEnqueueNDRangeKernel(queue#1, kernel#1 gemm, dimensions=2, offset=NULL, global=[8, 2], local=[4, 1], wait_count=1, wait_list=[event#1]) -> command#2, event#2",
      `clWaitForEvents(count=70, events=[${"event#1, ".repeat(64)}…])`,
      `clEnqueueMapBuffer(queue#1, mem#1, blocking=CL_TRUE, flags=CL_MAP_READ, offset=0, bytes=64, ${noWaits}) -> command#3, address=${stdout.trim()}`,
      `clEnqueueReadBuffer(queue#1, mem#1, blocking=CL_TRUE, offset=4096, bytes=1, host=ADDRESS, ${noWaits}) -> CL_INVALID_VALUE`,
      // These three are likely to have one address.
      ...[2, 3, 4].map((number) => `clReleaseMemObject(mem#${number})`),
      "clGetEventInfo(event#5, name=CL_EVENT_COMMAND_EXECUTION_STATUS, size=4) -> value=CL_SUBMITTED, size_ret=4",
      "clGetEventInfo(event#5) begins 984 more polls",
      "-- the process exited with status 0",
    ]);
    for (const file of readdirSync(folder)) expect(readFileSync(join(folder, file)).includes("secret")).toBe(false);
  });

  // The other runtimes read some of these pointers before they check the rest.
  if (driver !== "pocl") return;

  test("survives any pointer and size in a call that is rejected", () => {
    const sweep = rejectable.flatMap(({ name, parameters }) => [
      name,
      String(parameters.findIndex((parameter) => parameter.name === "errcode")),
    ]);
    const folder = expectHarmless([program, "wild", ...sweep], env);
    expectLines(folder, [
      "clSetKernelArg(kernel#1 gemm, index=99, size=8, value=ADDRESS (unreadable)) -> CL_INVALID_ARG_INDEX",
      `clSetKernelArg(kernel#1 gemm, index=99, size=0xffffffffffffffff, value=<${"00".repeat(128)}…>) -> CL_INVALID_ARG_INDEX`,
      'clBuildProgram(program=NULL, count=0, devices=NULL, options="uuuuu"…, notify=NULL, user=NULL) -> CL_INVALID_PROGRAM',
      "clGetDeviceInfo(device#1, name=0x7777, size=0xffffffffffffffff) -> CL_INVALID_VALUE",
    ]);
    const failed = entriesOf(folder, "--failed").filter(({ type }) => type === "call");
    expect(rejectable.length).toBeGreaterThan(90);
    expect(failed.slice(-rejectable.length).map((call) => call.function)).toEqual(rejectable.map(({ name }) => name));
    for (const call of failed) expect(call.outputs, call.function).toEqual({});
  });
});

describe("the log on Level Zero", () => {
  test("shows descriptors as the program gave them, and outputs", () => {
    const { folder, stdout } = record([levelZero, "tour"], ["--args"], { env: testDriver().env });
    expectLines(folder, [
      "zeDriverGet() -> count=1, drivers=[driver#1]",
      "zeContextCreate(driver#1, desc={flags=0}) -> context#1",
      // The capture asks for a build log of its own, which is not the program's.
      "zeModuleCreate(context#1, device#1, desc={format=ZE_MODULE_FORMAT_NATIVE, inputSize=4, pInputModule=ADDRESS, pBuildFlags=NULL, pConstants=NULL}) -> module#1",
      'zeKernelCreate(module#1, desc={flags=0, pKernelName="gemm"}) -> kernel#1 gemm',
      "zeKernelSetArgumentValue(kernel#1 gemm, index=0, size=8, value=1000)",
      "zeEventPoolCreate(context#1, desc={flags=ZE_EVENT_POOL_FLAG_HOST_VISIBLE, count=8}, count=0, devices=NULL) -> pool#1",
      "zeEventQueryStatus(event#1) -> status=ZE_RESULT_NOT_READY",
      "zeEventQueryStatus(event#1) begins 84 more polls",
      `zeMemAllocDevice(context#1, desc={flags=0, ordinal=0}, bytes=256, alignment=64, device#1) -> address=${stdout.trim()}, mem#1`,
      "zeCommandListAppendLaunchKernel(list#1, kernel#1 gemm, groups={groupCountX=4, groupCountY=2, groupCountZ=1}, signal=event#1, waitCount=0, waitList=NULL) with (arg0=1000)",
      "zeCommandListAppendMemoryFill(list#1, to=ADDRESS, pattern=<abcd>, patternBytes=2, bytes=256, signal=NULL, waitCount=1, waitList=[event#1])",
      "zeCommandQueueExecuteCommandLists(queue#1, count=1, lists=[list#1], fence=NULL) -> command#1, command#2",
      "command#1 gemm on queue#1 ran, global 64x2, local 16x1",
      "zeEventHostSynchronize(event#1, timeout=UINT64_MAX)",
    ]);
    const [{ outputs }] = entriesOf(folder, "--function", "zeDeviceGetProperties");
    expect(outputs.properties).toMatchObject({ type: "ZE_DEVICE_TYPE_GPU", kernelTimestampValidBits: 32 });
  });

  test("names objects without --args", () => {
    const { folder } = record([levelZero, "tour"], [], { env: testDriver().env });
    expectLines(folder, [
      "zeKernelCreate() -> kernel#1 gemm",
      "zeKernelSetGroupSize(kernel#1 gemm)",
      "zeCommandListClose(list#1)",
      "zeEventHostSynchronize(event of command#1)",
    ]);
  });

  // A newer validation layer itself reads the structures of a call that it rejects, to log them.
  if (loader.modern) return;

  test("survives any pointer and size in a call that is rejected", () => {
    const folder = expectHarmless([levelZero, "wild"], { ...testDriver().env, ...validationEnv });
    expectLines(folder, [
      "zeKernelCreate(module=NULL, desc={flags=0, pKernelName=ADDRESS (unreadable)}) -> ZE_RESULT_ERROR_INVALID_NULL_HANDLE",
      "zeEventPoolCreate(context#1, desc=ADDRESS (unreadable), count=0, devices=NULL) -> ZE_RESULT_ERROR_INVALID_NULL_POINTER",
      "command#1 gemm on queue#1 ran, global 16, local 16",
    ]);
  });
});
