// Finds the Level Zero loader and its devices.
import { dirname, join } from "node:path";
import type { Device } from "../diagnosis.js";
import { cString, loadError } from "../probe/library.js";
import { type ListSteps, stepper } from "../probe/protocol.js";
import { LevelZero, loaderFile } from "./api.js";

const step = stepper<ListSteps>();
const tracingLayer = "libze_tracing_layer.so.1";
const deviceTypes = ["CUSTOM", "GPU", "CPU", "FPGA", "MCA", "VPU"];

/** The loader's own entry among the components that it has loaded. */
function loaderVersion(ze: LevelZero) {
  const [nameBytes, entryBytes] = [64, 80];
  const count = new BigUint64Array(1);
  if (ze.status("zelLoaderGetVersions", count, null) !== 0) return null;
  const entries = Buffer.alloc(Number(count[0]) * entryBytes);
  if (ze.status("zelLoaderGetVersions", count, entries) !== 0) return null;
  for (let at = 0; at < entries.length; at += entryBytes) {
    if (cString(entries.subarray(at, at + nameBytes)) !== "loader") continue;
    return [4, 8, 12].map((field) => entries.readInt32LE(at + nameBytes + field)).join(".");
  }
  return null;
}

function listDevices(ze: LevelZero) {
  const devices: Device[] = [];
  for (const [driverIndex, driver] of ze.handles("zeDriverGet").entries()) {
    const api = Number(ze.output("zeDriverGetApiVersion", driver));
    for (const [index, device] of ze.handles("zeDeviceGet", driver).entries()) {
      const { name, type } = ze.properties(device, "deviceProperties");
      devices.push({
        api: "level-zero",
        position: `${driverIndex}.${index}`,
        platform: `driver ${driverIndex}`,
        name,
        type: deviceTypes[type] ?? "CUSTOM",
        version: `Level Zero ${api >> 16}.${api & 0xffff}`,
      });
      step("devices", () => devices);
    }
  }
  return devices;
}

export function list() {
  step("notes", () => {
    const error = loadError(loaderFile);
    if (error) return [`${error}. Only Level Zero and SYCL programs need it`];
    const ze = new LevelZero();
    const path = ze.fileOf("zeInit");
    const layers = [join(dirname(path), tracingLayer), tracingLayer].some((file) => !loadError(file));
    // The file's name holds the version too, and the loader answers only once it has a driver.
    const loader = { path, layers, kind: null, version: /\.so\.(\d+\.\d+\.\d+)$/.exec(path)?.[1] ?? null };
    step("loader", () => loader);
    const notes = layers ? [] : [`${tracingLayer} is missing, and capture needs it. It comes with the loader`];

    const status = ze.status("zeInit", 0);
    if (status !== 0) return [...notes, `no driver: zeInit gave ${ze.statusName(status)}`];
    step("loader", () => ({ ...loader, version: loaderVersion(ze) ?? loader.version }));
    return listDevices(ze).length ? notes : [...notes, "no driver has a device"];
  });
}
