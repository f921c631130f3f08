// The capture's own Level Zero declarations, against Debian's headers.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../test/support/paths.js";
import { tracedLevelZeroFunctions } from "./generate-level-zero.js";
import { roles } from "./level-zero-functions.js";

const typesPath = join(root, "native/level-zero/types.h");
const header = readFileSync("/usr/include/level_zero/ze_api.h", "utf8").replace(/\/\/.*/g, "");
const typeOf = (parameter: string) => parameter.replace(/\w+\s*$|\bconst\b|\s/g, "");
const realTypes = new Map(
  [...header.matchAll(/ZE_APICALL\s+(ze\w+)\(([^)]*)\);/g)].map(([, name, list]) => [
    name,
    list.split(",").map(typeOf),
  ]),
);

function expectInC(conditions: string[]) {
  const checks = conditions.map((condition) => `_Static_assert(${condition}, "${condition}");`);
  const input = [`#include "${typesPath}"`, "#include <level_zero/ze_api.h>", ...checks].join("\n");
  execFileSync("cc", ["-xc", "-", "-w", "-fsyntax-only"], { input, stdio: "pipe" });
}

test("every function of ze_api.h is traced, once, under an id that fits", () => {
  const names = tracedLevelZeroFunctions.map(({ name }) => name);
  expect(realTypes.size).toBeGreaterThan(130);
  expect(names).toEqual(expect.arrayContaining([...realTypes.keys()]));
  expect(new Set(names).size).toBe(names.length);
  expect(tracedLevelZeroFunctions.at(-1)?.id).toBeLessThan(1024);
});

test("each parameter with a role has that role's type", () => {
  for (const { name, parameters } of tracedLevelZeroFunctions.filter((fn) => realTypes.has(fn.name))) {
    for (const [index, role] of parameters.entries()) {
      if (role !== "_") expect(realTypes.get(name)?.[index], `${name}: ${role}`).toMatch(roles[role]);
    }
  }
});

test("the functions that the capture calls take what it passes", () => {
  const declared = [...readFileSync(typesPath, "utf8").matchAll(/\bX\((ze[A-Z]\w+), ([^)]*)\)/g)];
  const shapeOf = (type: string) => (/\*/.test(type) ? "pointer" : /handle/.test(type) ? "handle" : type.trim());
  const known = declared.filter(([, name]) => realTypes.has(name));
  expect(known).toHaveLength(declared.length - 1);
  for (const [, name, list] of known)
    expect(list.split(",").map(shapeOf), name).toEqual(realTypes.get(name)?.map(shapeOf));
});

test("the structures are laid out as the real ones", () => {
  const structures = {
    "pool event_pool_desc": "flags count",
    "event event_desc": "index signal_scope=signal wait_scope=wait",
    "flags host_mem_alloc_desc": "stype next=pNext flags",
    "queue command_queue_desc": "ordinal flags mode",
    "list command_list_desc": "ordinal=commandQueueGroupOrdinal flags",
    "module module_desc": "bytes=inputSize code=pInputModule options=pBuildFlags constants=pConstants",
    "constants module_constants": "count=numConstants",
    "kernel kernel_desc": "name=pKernelName",
    "image image_desc": "type layout=format.layout width height depth array_levels=arraylevels",
    "physical physical_mem_desc": "flags bytes=size",
    "queue_group command_queue_group_properties": "flags",
    "device device_properties":
      "type timer_resolution=timerResolution clock_bits=timestampValidBits kernel_bits=kernelTimestampValidBits name",
    "region copy_region": "width height depth",
    "region image_region": "width height depth",
    "stamps kernel_timestamp_result": "global context",
  };
  const conditions = Object.entries(structures).flatMap(([names, members]) => {
    const [ours, real] = names.split(" ").map((name, side) => (side ? `ze_${name}_t` : `struct ze_${name}`));
    const offsets = members.split(" ").map((member) => {
      const [own, theirs = own] = member.split("=");
      return `offsetof(${ours}, ${own}) == offsetof(${real}, ${theirs})`;
    });
    return [`sizeof(${ours}) == sizeof(${real})`, ...offsets];
  });
  conditions.push("CORE_CALLBACKS * sizeof(void *) == sizeof(ze_callbacks_t)");
  expect(() => expectInC(conditions)).not.toThrow();
  expect(() => expectInC(["sizeof(struct ze_pool) == sizeof(ze_event_desc_t)"])).toThrow("static assertion failed");
});

test("the constants are the real ones", () => {
  const constants = {
    ZE_OK: "RESULT_SUCCESS",
    ZE_NOT_READY: "RESULT_NOT_READY",
    ZE_UNINITIALIZED: "RESULT_ERROR_UNINITIALIZED",
    STYPE_QUEUE_GROUP: "STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES",
    ZE_INVALID_ARGUMENT: "RESULT_ERROR_INVALID_ARGUMENT",
    STYPE_LIST: "STRUCTURE_TYPE_COMMAND_LIST_DESC",
    STYPE_POOL: "STRUCTURE_TYPE_EVENT_POOL_DESC",
    STYPE_EVENT: "STRUCTURE_TYPE_EVENT_DESC",
    STYPE_HOST_MEMORY: "STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC",
    STYPE_DEVICE_IN_HZ: "STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2",
    POOL_HOST_VISIBLE: "EVENT_POOL_FLAG_HOST_VISIBLE",
    POOL_IPC: "EVENT_POOL_FLAG_IPC",
    POOL_TIMESTAMPS: "EVENT_POOL_FLAG_KERNEL_TIMESTAMP",
    SCOPE_HOST: "EVENT_SCOPE_FLAG_HOST",
    GROUP_COMPUTES: "COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE",
    QUEUE_SYNCHRONOUS: "COMMAND_QUEUE_MODE_SYNCHRONOUS",
    ZE_GPU: "DEVICE_TYPE_GPU",
    ZE_CPU: "DEVICE_TYPE_CPU",
    IMAGE_1D_ARRAY: "IMAGE_TYPE_1DARRAY",
    IMAGE_2D: "IMAGE_TYPE_2D",
    IMAGE_2D_ARRAY: "IMAGE_TYPE_2DARRAY",
    IMAGE_3D: "IMAGE_TYPE_3D",
  };
  expect(() => expectInC(Object.entries(constants).map(([ours, real]) => `${ours} == ZE_${real}`))).not.toThrow();
});
