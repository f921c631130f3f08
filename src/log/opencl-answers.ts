/** The type of an OpenCL query's answer, or of a property's value, by its name. The first that matches holds. */
const types: [RegExp, string][] = [
  [/^0x|WITH_VERSION$|UUID|LUID_KHR$|_IL$|_BINARIES$|_C_(ALL_VERSIONS|FEATURES)$|PCI_BUS_INFO/, "bytes"],
  [/NUMERIC_VERSION$|VENDOR_ID$/, "hex"],
  [/_(NAMES?|VENDOR|VERSIONS?|PROFILE|EXTENSIONS|SOURCE|LOG|OPTIONS|ATTRIBUTES|PASSED)$/, "text"],
  [/BUILT_IN_KERNELS$|SUFFIX_KHR$/, "text"],
  [/_SIZES(_INTEL)?$|COMPILE_WORK_GROUP_SIZE$|GLOBAL_WORK_SIZE$|PARTITION_(TYPE|PROPERTIES)$/, "sizes"],
  [/^CL_(CONTEXT|MEM|PIPE|SAMPLER)_PROPERTIES$|PROPERTIES_ARRAY(_KHR)?$/, "properties"],
  [/_PLATFORM$/, "platform"],
  [/^CL_(CONTEXT|PROGRAM)_DEVICES$|_DEVICE(_INTEL)?$/, "device"],
  [/_CONTEXT(_KHR)?$/, "context"],
  [/COMMAND_QUEUE$|BUFFER_QUEUES_KHR$|DEVICE_DEFAULT$/, "queue"],
  [/_PROGRAM$/, "program"],
  [/MEMOBJECT$|^CL_IMAGE_BUFFER$/, "mem"],
  [/_PTR(_INTEL)?$|_DISPLAY_KHR$/, "address"],
  [/^CL_DEVICE_TYPE$/, "clDeviceType"],
  [/^CL_MEM_FLAGS$/, "clMemFlags"],
  [/QUEUE_(ON_DEVICE_)?PROPERTIES$/, "clQueueProperties"],
  [/FP_CONFIG$/, "clFpConfig"],
  [/SVM_CAPABILITIES$/, "clSvmCapabilities"],
  [/AFFINITY_DOMAIN$/, "clAffinityDomain"],
  [/EXECUTION_STATUS$/, "clExecutionStatus"],
  [/BUILD_STATUS$/, "clBuildStatus"],
  [/^CL_(MEM|EVENT_COMMAND|MEM_ALLOC)_TYPE(_INTEL)?$|_MODE$|(ADDRESS|ACCESS)_QUALIFIER$/, "clConstant"],
  [/_(AVAILABLE|SUPPORT|LITTLE|UNIFIED_MEMORY|COORDS)$/, "clBool"],
  [/CAPABILITIES(_\w+)?$|FLAGS_\w+$/, "hex"],
];

export const typeOfAnswer = (name: string): string => types.find(([pattern]) => pattern.test(name))?.[1] ?? "u64";
