import type { Count, Index, Integer } from "../../model/quantities.js";
export interface KernelsFields {
  /** What each created kernel needs and allows. Null where no process recorded it. */
  kernels: KernelRow[] | null;
}

/** One kernel on one device. A figure that the driver does not give is null. */
export interface KernelRow {
  /** The kernel's name, as in `commands`. */
  name: string;
  /** `name`, demangled. */
  displayName: string;
  /** Its program, as in `commands`. */
  program: string | null;
  /** What tells that program from others, as in `commands`. */
  variant: string | null;
  /** Index into `devices`. */
  device: Index;
  /** The hash of its program's row in `builds`. */
  sourceHash: string | null;
  /** A work-group's local memory, with the most that each of its arguments asked for. */
  localBytes: Count | null;
  /** Private memory, as the driver counts it: CL_KERNEL_PRIVATE_MEM_SIZE, or privateMemSize. */
  privateBytes: Count | null;
  /** Memory for spilled registers: spillMemSize, in Level Zero only. */
  spillBytes: Count | null;
  /** The most work-items in a group: CL_KERNEL_WORK_GROUP_SIZE, or maxSubgroupSize × maxNumSubgroups. */
  maxWorkGroupSize: Count | null;
  /** The preferred multiple of a group's size: CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, or maxSubgroupSize. */
  preferredMultiple: Count | null;
  /** The group size that its source demands, if any: reqd_work_group_size, or requiredGroupSizeX, Y and Z. */
  requiredWorkGroupSize: Integer[] | null;
}
