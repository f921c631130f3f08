// What --args records of a parameter, and how the log shows it. A declaration is one of:
//
//   TYPE name                 passed by value; a handle may leave out a name that is its type's
//   TYPE* name                one item behind a pointer
//   TYPE[COUNT] name          a list, whose COUNT is a number or a parameter; [COUNT,LIMIT] takes the lesser of two
//   _                         not recorded
//
// with "out " in front of what the call writes. TYPE is a handle, a structure or a scalar from below, or the name of a
// set of constants in src/log/. A trace stores positions and raw bytes, so these tables can change without harm to it.

export const handleTypes = `platform driver device context queue list commandBuffer program module log kernel mem image
  sampler physical semaphore pool event fence graph object`.split(/\s+/);

/** Every other scalar and set of constants has four bytes. */
const scalarBytes: Record<string, number | undefined> = {
  ...{ u64: 8, address: 8, timeout: 8, properties: 8, bool8: 1, bytes: 1, argument: 1, info: 1, text: 1 },
  ...{ clDeviceType: 8, clMemFlags: 8, clMapFlags: 8, clMigrationFlags: 8, clQueueProperties: 8 },
};

const chained = "_ stype, address pNext";
const region = "u32 originX, u32 originY, u32 originZ, u32 width, u32 height, u32 depth";

/** By the C type's name. `_` is a word that is not shown, `_[16]` four of them, and `chars[n]` text in place. */
export const structures: Record<string, string> = {
  cl_image_format: "clConstant image_channel_order, clConstant image_channel_data_type",
  cl_image_desc: `clConstant image_type, u64 image_width, u64 image_height, u64 image_depth, u64 image_array_size,
    u64 image_row_pitch, u64 image_slice_pitch, u32 num_mip_levels, u32 num_samples, address buffer`,
  cl_buffer_region: "u64 origin, u64 size",
  ze_context_desc_t: `${chained}, u32 flags`,
  ze_command_queue_desc_t: `${chained}, u32 ordinal, u32 index, zeQueueFlags flags, zeQueueMode mode,
    zeQueuePriority priority`,
  ze_command_list_desc_t: `${chained}, u32 commandQueueGroupOrdinal, zeListFlags flags`,
  ze_event_pool_desc_t: `${chained}, zePoolFlags flags, u32 count`,
  ze_event_desc_t: `${chained}, u32 index, zeScopeFlags signal, zeScopeFlags wait`,
  ze_event_counter_based_desc_t: `${chained}, hex flags, zeScopeFlags signal, zeScopeFlags wait`,
  ze_init_driver_type_desc_t: `${chained}, hex flags`,
  ze_fence_desc_t: `${chained}, zeFenceFlags flags`,
  ze_image_desc_t: `${chained}, zeImageFlags flags, zeImageType type, zeImageLayout format.layout,
    zeImageFormatType format.type, _[16] format.x, u64 width, u32 height, u32 depth, u32 arraylevels, u32 miplevels`,
  ze_sampler_desc_t: `${chained}, zeAddressMode addressMode, zeFilterMode filterMode, bool8 isNormalized`,
  ze_device_mem_alloc_desc_t: `${chained}, zeDeviceMemoryFlags flags, u32 ordinal`,
  ze_host_mem_alloc_desc_t: `${chained}, zeHostMemoryFlags flags`,
  ze_physical_mem_desc_t: `${chained}, hex flags, u64 size`,
  ze_memory_free_ext_desc_t: `${chained}, zeFreePolicy freePolicy`,
  ze_module_desc_t: `${chained}, zeModuleFormat format, u64 inputSize, address pInputModule, text pBuildFlags,
    address pConstants`,
  ze_kernel_desc_t: `${chained}, zeKernelFlags flags, text pKernelName`,
  ze_group_count_t: "u32 groupCountX, u32 groupCountY, u32 groupCountZ",
  ze_group_size_t: "u32 groupSizeX, u32 groupSizeY, u32 groupSizeZ",
  ze_copy_region_t: region,
  ze_image_region_t: region,
  ze_kernel_timestamp_result_t:
    "u64 global.kernelStart, u64 global.kernelEnd, u64 context.kernelStart, u64 context.kernelEnd",
  ze_driver_properties_t: `${chained}, _[16] uuid, hex driverVersion`,
  ze_device_properties_t: `${chained}, zeDeviceType type, hex vendorId, hex deviceId, zeDeviceFlags flags, u32 subdeviceId,
    u32 coreClockRate, u64 maxMemAllocSize, u32 maxHardwareContexts, u32 maxCommandQueuePriority, u32 numThreadsPerEU,
    u32 physicalEUSimdWidth, u32 numEUsPerSubslice, u32 numSubslicesPerSlice, u32 numSlices, u64 timerResolution,
    u32 timestampValidBits, u32 kernelTimestampValidBits, _[16] uuid, chars[256] name`,
  ze_device_compute_properties_t: `${chained}, u32 maxTotalGroupSize, u32 maxGroupSizeX, u32 maxGroupSizeY,
    u32 maxGroupSizeZ, u32 maxGroupCountX, u32 maxGroupCountY, u32 maxGroupCountZ, u32 maxSharedLocalMemory,
    u32 numSubGroupSizes, _[32] subGroupSizes`,
  ze_device_memory_properties_t: `${chained}, hex flags, u32 maxClockRate, u32 maxBusWidth, u64 totalSize, chars[256] name`,
  ze_command_queue_group_properties_t: `${chained}, zeGroupFlags flags, u64 maxMemoryFillPatternSize, u32 numQueues`,
  ze_memory_allocation_properties_t: `${chained}, zeMemoryType type, u64 id, u64 pageSize`,
  ze_kernel_properties_t: `${chained}, u32 numKernelArgs, u32 requiredGroupSizeX, u32 requiredGroupSizeY,
    u32 requiredGroupSizeZ, u32 requiredNumSubGroups, u32 requiredSubgroupSize, u32 maxSubgroupSize, u32 maxNumSubgroups,
    u32 localMemSize, u32 privateMemSize, u32 spillMemSize, _[32] uuid`,
};

export interface Member {
  name: string;
  type: string;
  offset: number;
  bytes: number;
}

const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

export function layoutOf(structure: string): { members: Member[]; bytes: number } {
  let [end, widest] = [0, 1];
  const members = structures[structure].split(/,\s+/).map((declaration) => {
    const [, type, length, name] = /^(\w+)(?:\[(\d+)\])? (\S+)$/.exec(declaration) ?? [];
    const alignment = type === "text" ? 8 : (scalarBytes[type] ?? 4);
    const member = { name, type, offset: roundUp(end, alignment), bytes: Number(length ?? alignment) };
    [end, widest] = [member.offset + member.bytes, Math.max(widest, alignment)];
    return member;
  });
  return { members, bytes: roundUp(end, widest) };
}

export interface Meaning {
  name: string;
  type: string;
  /** Of one item. */
  bytes: number;
  isOutput: boolean;
  isPointer: boolean;
  /** For a list: its COUNT and LIMIT. */
  counts: string[];
}

export function parseMeaning(declaration: string): Meaning {
  const match = /^(out )?(\w+)(\*|\[([\w,]+)\])?(?: (\w+))?$/.exec(declaration);
  if (!match) throw new Error(`not a declaration: ${declaration}`);
  const [, out, type, pointer, counts, name = type] = match;
  const bytes = type in structures ? layoutOf(type).bytes : handleTypes.includes(type) ? 8 : (scalarBytes[type] ?? 4);
  return { name, type, bytes, isOutput: !!out, isPointer: !!pointer, counts: counts?.split(",") ?? [] };
}
