// Finds the OpenCL loader and its devices and, where something is missing, the likely reason.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Device } from "../diagnosis.js";
import { cString, loadError } from "../probe/library.js";
import { type ListSteps, messageOf, stepper } from "../probe/protocol.js";
import { CL, loaderFile, Opencl } from "./api.js";

const step = stepper<ListSteps>();
const systemVendors = "/etc/OpenCL/vendors";
const nvidiaDriver = "libnvidia-opencl.so.1";

function describeLoader(cl: Opencl): ListSteps["loader"] {
  const path = cl.fileOf("clGetPlatformIDs");
  // No call tells whether a loader has layers, but one that has them must hold the variable's name.
  const layers = readFileSync(path).includes("OPENCL_LAYERS");
  return { path, layers, kind: /cuda|nvidia/i.test(path) ? "CUDA toolkit" : null, version: null };
}

/** ocl-icd and the Khronos loader name themselves. Asking starts the drivers. */
function askLoader(cl: Opencl) {
  const name = "clGetICDLoaderInfoOCLICD";
  const address = cl.pointer("clGetExtensionFunctionAddress", name);
  if (!address) return {};
  cl.define(name, address);
  const [version, vendor] = [2, 4].map((query) => {
    const text = Buffer.alloc(256);
    cl.call(name, query, text.length, text, null);
    return cString(text);
  });
  return { version, kind: /OCL Icd/i.test(vendor) ? "ocl-icd" : vendor };
}

/** The libraries that the environment and the vendor files name. */
function registeredDrivers(vendors: string) {
  const read = (file: string) => {
    try {
      return [readFileSync(file, "utf8").trim()];
    } catch {
      return [];
    }
  };
  const named = process.env.OCL_ICD_FILENAMES?.split(":").filter(Boolean) ?? [];
  if (statSync(vendors, { throwIfNoEntry: false })?.isDirectory()) {
    const files = readdirSync(vendors).filter((file) => file.endsWith(".icd"));
    return [...named, ...files.flatMap((file) => read(join(vendors, file)))];
  }
  if (vendors.endsWith(".icd")) return [...named, ...read(resolve(systemVendors, vendors))];
  return vendors.includes(".so") ? [...named, vendors] : named;
}

function driverNotes(platformNames: string[]) {
  const vendors = process.env.OCL_ICD_VENDORS || systemVendors;
  const drivers = registeredDrivers(vendors);
  const notes = drivers.flatMap((driver) => {
    const error = loadError(driver);
    const advice = /GLIBCXX|CXXABI/.test(error ?? "") ? "; put its own libstdc++ on LD_LIBRARY_PATH" : "";
    return error ? `the driver ${driver} does not load: ${error}${advice}` : [];
  });
  if (platformNames.length === 0) {
    const why = drivers.length ? "no registered driver offers one" : `${vendors} names no driver`;
    notes.unshift(`no platform: ${why}. Install your device's OpenCL driver, or PoCL for the CPU`);
  }
  const nvidiaKnown = [...platformNames, ...drivers].some((name) => /nvidia/i.test(name));
  if (!nvidiaKnown && !loadError(nvidiaDriver)) {
    notes.push(
      `NVIDIA's driver is installed but not registered: write ${nvidiaDriver} into ${systemVendors}/nvidia.icd ` +
        `or, under CUDA's loader, set OCL_ICD_FILENAMES=${nvidiaDriver}`,
    );
  }
  return notes;
}

export function describeDevice(cl: Opencl, device: bigint) {
  const type = cl.number("clGetDeviceInfo", device, CL.DEVICE_TYPE);
  return {
    name: cl.text("clGetDeviceInfo", device, CL.DEVICE_NAME),
    type: type & 4 ? "GPU" : type & 2 ? "CPU" : type & 8 ? "ACCELERATOR" : "CUSTOM",
    version: cl.text("clGetDeviceInfo", device, CL.DEVICE_VERSION),
  };
}

export function list() {
  step("notes", () => {
    const error = loadError(loaderFile);
    if (error) return [`${error}. Install an OpenCL loader, such as ocl-icd, or put its folder on LD_LIBRARY_PATH`];
    const cl = new Opencl();
    const loader = describeLoader(cl);
    step("loader", () => loader);
    const platforms = cl.platforms();
    step("loader", () => ({ ...loader, ...askLoader(cl) }));
    const names = platforms.map((platform) => cl.text("clGetPlatformInfo", platform, CL.PLATFORM_NAME));
    const devices: Device[] = [];
    const notes = names.flatMap((platform, platformIndex) => {
      try {
        const handles = cl.devices(platforms[platformIndex]);
        for (const [index, device] of handles.entries()) {
          devices.push({
            api: "opencl",
            position: `${platformIndex}.${index}`,
            platform,
            ...describeDevice(cl, device),
          });
          step("devices", () => devices);
        }
        const advice = platform === "rusticl" ? "; RUSTICL_ENABLE chooses its devices" : "";
        return handles.length ? [] : `the platform ${platform} has no device${advice}`;
      } catch (error) {
        return `the platform ${platform} cannot list its devices: ${messageOf(error)}`;
      }
    });
    return [...notes, ...driverNotes(names)];
  });
}
