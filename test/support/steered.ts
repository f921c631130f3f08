// test/programs/steered on either API. Its main.c explains the words.
import { compile } from "./compile.js";
import { countsIn } from "./counting-tool.js";
import { testDriver } from "./level-zero.js";
import type { Runtime } from "./runtimes.js";

export interface SteeredApi {
  name: string;
  functions: { plain: string; launch: string };
  /** Call it inside a test. `launchEvents` counts the launches that reached the driver with an event that has times. */
  prepare(): { program: string; env: Record<string, string>; launchEvents(stderr: string): number };
}

const folder = "test/programs/steered";
const build = (api: string, library: string) =>
  compile([`${folder}/main.c`, `${folder}/${api}.c`], { flags: [library], name: `steered-${api}` });

export const steeredOpencl = ({ name, env }: Runtime): SteeredApi => ({
  name,
  functions: { plain: "clGetMemObjectInfo", launch: "clEnqueueNDRangeKernel" },
  prepare: () => ({
    program: build("opencl", "-lOpenCL"),
    env: { ...env, OPENCL_LAYERS: compile(`${folder}/witness.c`, { flags: ["-shared", "-fPIC"], name: "witness.so" }) },
    launchEvents: (stderr) => countsIn(stderr).launchEvents,
  }),
});

export const steeredLevelZero: SteeredApi = {
  name: "Level Zero",
  functions: { plain: "zeDeviceGetStatus", launch: "zeCommandListAppendLaunchKernel" },
  prepare() {
    const { env, record } = testDriver();
    const launchEvents = () => record().filter(({ kind, isStamped }) => kind === "kernel" && isStamped).length;
    return { program: build("level-zero", "-lze_loader"), env, launchEvents };
  },
};
