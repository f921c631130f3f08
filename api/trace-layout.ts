// The trace format. docs/trace-format.md explains it, and the comment above each entry goes into
// docs/reference/records.md. Stored traces depend on every number here: add at the end of a list, and never reorder or
// remove.

export const constants = {
  formatVersion: 3,
  pageBytes: 4096,
  // Where the thread slots start in a file. The totals and the chunks follow.
  slotsOffset: 4096,
  slotCount: 448,
  callTotalsOffset: 32768,
  callTotalsCount: 1024,
  commandTotalsOffset: 98304,
  commandTotalsCount: 1024,
  chunksOffset: 262144,
  maxChunkBytes: 2097152,
  chunkMagic: 0x4b4e4843,
  checkMultiplier: 0x9e3779b1,
  // A record's first word is type | detail << typeBits | check << checkShift.
  typeBits: 5,
  checkShift: 20,
  // Types from this one on do not fit the first word, which then has this value. The second word holds the type.
  extendedType: 31,
  // A command's form is direction | dimensions << directionBits.
  directionBits: 4,
  // A call's detail is function | backend << functionBits | CallFlag.
  functionBits: 10,
  // OpenCL's function ids lie below this one.
  firstLevelZeroFunction: 384,
  // The header holds how long this many readings of the clock took.
  timedClockReads: 32,
  maxDevices: 1024,
  creationQueue: 0xffffffff,
  // A stack's frame is module << frameOffsetBits | offset.
  frameOffsetBits: 48,
  // A Python frame has this module, and the offset `pythonCode`'s id << pythonLineBits | line. Line 0 is unknown.
  pythonModule: 0xffff,
  pythonLineBits: 24,
};

/** Each member's value is its position. */
export const enums = {
  RecordType: [
    "none",
    "call",
    "longCall",
    "chunk",
    "thread",
    "name",
    "device",
    "notice",
    "command",
    "stamps",
    "outcome",
    "timerSample",
    "userEvent",
    "polling",
    "commandBuffer",
    "recordedCommand",
    "levelZeroStamps",
    "build",
    "module",
    "stack",
    "commandStack",
    "arguments",
    "range",
    "pause",
    "allocation",
    "deallocation",
    "leak",
    "compilation",
    "kernel",
    "upload",
    "briefCall",
    "deviceTraits",
    "program",
    "kernelName",
    "localArgument",
    "parameterList",
    "ownTime",
    "pythonCode",
    "callback",
    "callbackEnd",
    "blocked",
    "eventCost",
  ],
  BackendCode: ["host", "cpu", "gpu", "accelerator", "custom"],
  ApiCode: ["opencl", "levelZero"],
  DirectionCode: ["none", "hostToDevice", "deviceToHost", "deviceToDevice", "hostToHost", "fill", "unknown"],
  Stamp: ["queued", "submit", "start", "end", "complete"],
  // QUEUED to SUBMIT, SUBMIT to START, START to END, END to COMPLETE, and QUEUED to START.
  StageCode: ["queued", "submitted", "running", "children", "untilStart"],
  // How the process saw itself end.
  EndCode: ["unseen", "exit", "exec"],
  // Why the timeline stopped.
  StopCode: ["none", "summary", "maxSize", "diskFull", "fileError"],
  RangeAction: ["push", "pop", "mark"],
  CallbackCode: ["event", "build", "destructor"],
  UploadCode: ["unknown", "changed", "repeated", "repeatedAfterKernel"],
  // Whether a device works in the host's memory, or in memory of its own.
  DeviceMemoryCode: ["unknown", "shared", "discrete"],
  NoticeCode: [
    "untracedExtension",
    "unknownRevision",
    "noTracingLayer",
    "includePattern",
    "excludePattern",
    "matchedPattern",
    "unknownPython",
  ],
  // Why something is missing from the trace.
  LossCode: [
    "none",
    "noEvent",
    "unprofiledQueue",
    "backlog",
    "abandoned",
    "badStamps",
    "replayInTotals",
    "totalsFull",
    "queueTotalsFull",
    "namesFull",
    "untrackedObject",
    "longWaitList",
    "sharedEvent",
    "reusedEvent",
    "overlappingExecution",
    "changeableList",
    "unknownList",
    "noStamps",
    "noOwnEvent",
    "wrapInTotals",
    "filtered",
    "unsampled",
    "unsavedProgram",
  ],
};

/** Each member's value is one bit, counted from `firstBit`. */
export const flags = {
  // In a call's detail: the call blocks; it was made inside another call.
  CallFlag: { firstBit: 13, members: ["blocking", "nested"] },
  // The header's options. cycleCounter says that ticks are the cycle counter's, and windows where the file was written.
  // blockedTime says that every long gap in which a thread did not run has a `blocked` record.
  CaptureFlag: {
    firstBit: 0,
    members: [
      "summary",
      "apiOnly",
      "unroll",
      "cycleCounter",
      "stacks",
      "args",
      "savePrograms",
      "hashTransfers",
      "kernelFilter",
      "sample",
      "windows",
      "blockedTime",
    ],
  },
  // address marks memory that is known by a pointer, and anyDevice memory whose context has further devices. pinned
  // is host memory that the driver allocated.
  MemoryFlag: { firstBit: 0, members: ["host", "shared", "address", "anyDevice", "pinned"] },
  // hasCallback marks the record of a call that had a callback, and fromCallback the record that the callback wrote.
  CompilationFlag: {
    firstBit: 0,
    members: ["asynchronous", "optionsCut", "logCut", "hasCallback", "fromCallback", "hasProgram"],
  },
  // outOfOrder describes the queue. hidden is a marker of queuescope's own, which belongs in no table. replay runs a
  // command buffer, and under afterMarker its wait list starts with the hidden marker before it. unrolled is a command
  // issued singly or, with replay, the end of a run of them. hasSyncPoint says that a `recordedCommand`'s id is valid.
  // drawn is a command that sampling drew. pinned and pageable describe a transfer's host side; with neither, it is unknown.
  // addsStamps says that its event was stamped, and addsProfiling that its queue profiled, only because of tracing.
  CommandFlag: {
    firstBit: 0,
    members: [
      ...["hasBytes", "wideSizes", "outOfOrder", "hidden", "replay", "afterMarker", "unrolled", "hasSyncPoint"],
      ...["drawn", "hasBuffers", "pinned", "pageable"],
      ...["addsStamps", "addsProfiling"],
    ],
  },
};

/** Fields are "type name" or "type name[length]", without padding between them. */
export const tables = {
  // Host ticks paired with CLOCK_MONOTONIC_RAW. `check` is check(1, the first four words).
  clockSample: "u64 ticks, u64 ns, u32 check, u32 unused",
  // What the launcher saw of a process in `watchedNs`, or zeros. `waitingNs` sums its threads' waits for a processor.
  // `othersNs` is what other processes used of the processors that it may run on, whose numbers modulo 64 are the bits
  // of `processors`. `throttledNs` is how long a quota stopped its cgroup.
  load: "u64 watchedNs, u64 processorNs, u64 waitingNs, u64 othersNs, u64 throttledNs, u64 processors",
  // The start of a file.
  // - `magic` is `QSCOPE\r\n`, and is stored last. A reader must refuse a higher `version` before it looks further.
  // - `identityCheck` is check(1, bytes 16 to 375). `rank` is -1 outside a cluster job. `options` are CaptureFlags.
  // - `sampleOneIn` is the N of --sample, or 0. `clockReadsTicks` is how long `timedClockReads` clock readings took.
  // - `birth` is the start time in `/proc/<pid>/stat`, which tells the process from others with its pid.
  // - `startWallNs` and `startMonotonicNs` are the origin on CLOCK_REALTIME and CLOCK_MONOTONIC.
  // - `host` and `program` end at a zero byte.
  // - The first of `samples` is the origin: when the library was loaded or the process forked. The other two are
  // rewritten in turn, so one may fail its check. The earliest and latest whole samples give the rate of ticks.
  // - `end` is an EndCode. A `.run` file overrides an exit, as an exit handler can still crash.
  // - `stop` is a StopCode, and `stopTicks` its time. `threads` counts the threads that have finished a call.
  // - `fileBytes` is the end of the last chunk. `sharedRecords` counts records of no thread or of one without a slot.
  // - `totalsEntries` counts the entries in use in both tables of totals.
  // - `losses` counts, by LossCode, the losses that no record tells of.
  // - `jobRanks` is the number of ranks in the job, or 0 where that is unknown.
  // - `processorNs` is the process's processor time at the latest sample. Like `load`'s, it includes
  // `processorNsAtOrigin`. All are 0 on Windows.
  header: `char magic[8], u32 version, u32 identityCheck,
    u32 pid, i32 rank, u32 options, u16 sampleOneIn, u16 clockReadsTicks,
    u64 birth, u64 startWallNs, u64 startMonotonicNs,
    char host[64], char program[256],
    clockSample samples[3],
    u32 end, i32 exitCode, u64 endTicks, u32 stop, u32 threads, u64 stopTicks, u64 fileBytes, u64 sharedRecords,
    u64 totalsEntries, u64 losses[128], u64 jobRanks,
    u64 processorNsAtOrigin, u64 processorNs, load load`,
  // A live thread's state. The slot passes to a later thread when its own ends. `openCall` is 0 outside a call, and
  // inside one `startTicks << 10 | function`, modulo 2^64. `records` counts what all threads of the slot have written,
  // without `chunk` records. With `sharedRecords`, the slots give the number of records that the file should hold; a
  // record is counted just after it is written. `shortUntil` is for the writer alone. `ownTicks` sums the library's work
  // outside pauses, apart from recording the calls themselves.
  threadSlot: "u32 tid, u32 taken, u64 openCall, u64 records, u64 shortUntil, u64 ownTicks, u64 unused[3]",
  // The running totals of one kind of call. `key` is a call's detail, or 0 in a free entry. `invertedMin` is the
  // bitwise complement of the least value.
  callTotals: "u64 key, u64 calls, u64 errors, u64 ticks, u64 invertedMin, u64 max, u64 check, u64 unused",
  // The running totals of commands. Each command counts in one entry for its name and one for its queue. Bits 16 to 31
  // of `key` are the device. A name's key has the function in bits 0 to 9, the direction in 10 to 12, unrolled in 13,
  // and the name from 32. A queue's key has out-of-order in bit 14, bit 15 set, and the queue's id from 32. The stages
  // go by StageCode, in nanoseconds for OpenCL and device ticks for Level Zero, or host ticks for copies at creation.
  // The least and greatest values are of START to COMPLETE, or before format 3 of START to END. `derived` counts the commands whose COMPLETE was taken as END.
  commandTotals: `u64 key, u64 count, u64 bytes, u64 timedBytes, u64 failed, u64 untimed, u64 derived,
    u64 invertedMin, u64 max, u64 stageCounts[5], u64 stageTotals[5], u64 check`,
  // The file `run.control`, which every process of a run maps. Times are on CLOCK_REALTIME, which hosts share.
  // - `originNs` is when the first process started. It is set only under --delay or --duration.
  // - `switches` are the times of `queuescope pause` (odd) and `queuescope resume` (even), up to the first zero. A pause
  // is dated ahead by more than the longest stretch of short calls, so that every thread sees it coming.
  // - The rest are the run's options, from which a reader tells whether it was paused while no process lived.
  control: "u64 originNs, u64 switches[8191], u64 startsPaused, u64 delayNs, u64 durationNs",
};

const command = "u32 id, u32 queue, u32 name, u16 function, u16 device, u16 flags, u8 untimed, u8 form …";

/** What follows a record's first word. A trailing "…" marks a record with further words. */
export const records = {
  // A call that succeeded, written when it returned: one made from a callback comes before the call around it. `object`
  // is the id of what it acted on or created, or 0, and `ticks` is its length. It began at the time with the low half
  // `startLow` that is nearest to the last time read: a `chunk`'s ticks, a `longCall`'s end or a `call`'s start.
  call: "u32 object, u32 startLow, u32 ticks",
  // A call that succeeded, on the object of the `call` or `briefCall` before it in its chunk. It began `sinceStart`
  // ticks after that one did.
  briefCall: "u16 sinceStart, u16 ticks",
  // Any call, with its result and whole times. A further word is the id of its stack.
  longCall: "u32 detail, u32 object, i32 result, u64 start, u64 ticks …",
  // The start of a chunk. `magic` is CHNK. Tid 0 holds names, devices, notices, modules, stacks and pauses.
  chunk: "u32 magic, u32 bytes, u32 tid, u64 ticks",
  // The rest of the chunk belongs to this thread.
  thread: "u32 tid",
  // The text follows, padded to a word. Id 0 means no name, and a text may have several ids.
  name: "u32 id, u32 bytes …",
  // `name` and `platformName` are name ids, and `parent` is a device id or 0. `hz` and the valid bits of event stamps
  // and of the device clock are Level Zero's.
  device: `u32 id, u32 api, u32 backend, u32 name, u32 platformName, u32 platformIndex, u32 index, u32 parent,
    u64 hz, u32 kernelBits, u32 clockBits`,
  // A NoticeCode, and the id of the name that it is about.
  notice: "u32 code, u32 name",
  // A command that the thread's previous call enqueued. In Level Zero that call appends to an immediate list or
  // executes a list, and each execution is a new command. Objects and commands share one series of ids, and an event
  // has its command's. `name` is a kernel's name id or a command buffer's number. `untimed` is a LossCode, if it was
  // known at once that no times would come. The tail has `u64 bytes` under hasBytes; then the ids of the allocations
  // that it reads and writes, or 0, under hasBuffers; then for each dimension `u32 local` (0 where the driver chooses)
  // and `u32 global`, or `u64 global` under wideSizes; then the wait list's ids, with 0 for an unknown event. A call
  // that makes memory with a copy of the host's has a command too, which has no stamps and lasts as long as the call.
  // Its queue is `creationQueue` less its device.
  command,
  // The times of the command `id`, from any thread and so perhaps earlier in the file. It had finished by the host tick
  // `seen`. `steps` are the distances between the driver's five stamps. A command with no record of its times was not
  // seen to finish, or has them in the totals.
  stamps: "u32 id, u64 seen, u64 queued, u32 steps[4]",
  // In place of `stamps`, with each stamp whole. `status` is negative for a failed command, `refused` has a bit for
  // each stamp that the driver would not give, and `untimed` is a LossCode. In Level Zero it only says why a command is
  // untimed.
  outcome: "u32 id, u64 seen, i32 status, u16 refused, u16 untimed, u64 stamps[5]",
  // A reading of the device's clock between two host ticks.
  timerSample: "u32 device, u64 deviceTime, u64 before, u64 after",
  // A user event was made, or its status was set.
  userEvent: "u32 id, i32 status, u64 ticks",
  // A run of folded polls, whose figures are in the totals. The check leaves out `end` and `calls`, which change while
  // the loop runs.
  polling: "u32 detail, u32 object, u64 start, u64 end, u64 calls",
  // A command buffer. `revision` is the extension's version as a `cl_version`.
  commandBuffer: "u32 number, u32 revision",
  // The times of a Level Zero command. `global` and `context` are pairs of start and end, in device ticks of which the
  // low `kernelBits` are valid. `appended` is the host tick of its append. `awaited` is when the wait that returned at
  // `seen` began, or `seen` itself where no wait showed the command's end.
  levelZeroStamps: "u32 id, u64 seen, u64 awaited, u64 appended, u64 global[2], u64 context[2]",
  // A command in a command buffer, laid out as `command`. `id` is its sync point, `queue` its buffer's number, and the
  // wait list holds sync points.
  recordedCommand: command,
  // A binary that stacks pass through. Its path follows, padded with zeros. The file's size and time identify a module
  // that has no build id.
  module: "u32 id, u64 loadAddress, u64 fileBytes, u64 modifiedNs, u32 buildIdBytes, u8 buildId[32] …",
  // A u64 follows for each frame, innermost first: the module's id, above the address in its file of the call's last
  // byte. Module 0 means code in no module, with its address in memory.
  stack: "u32 id, u16 depth, u16 isWhole …",
  // Where a command of a Level Zero list was appended. Any other command has the stack of the call before it.
  commandStack: "u32 id, u32 stack",
  // A hash of the input, options and device of the call before it, which compiled something.
  build: "u64 fingerprint",
  // `u32 phase` and then items follow. Under --args a call has phase 0 before it with its inputs, and phase 1 after it
  // and its commands with its outputs. A call that can be a poll has only phase 1, with both. A call that makes kernels
  // has phase 1 in any trace, for their names. An item is `u8 position, u8 form, u16 bytes` and those bytes, padded to
  // a word. `position` counts parameters from 0; one past the last is the return value, and 255 a status that is no
  // error. Form 0 is the argument's bytes or those that it points to. Form 1 is handles, each `u64 address, u32 id, u32
  // name`, with id 0 if unknown and a kernel's name id. Form 2 is text: an item for each of a list, or after the
  // structure that points to it; an empty one that is cut stands for the list's rest. Form 3 is a u64 pointer that was
  // null or unreadable. Bit 7 of `form` marks a cut item.
  arguments: "u32 function …",
  // A RangeAction. A push past depth 64 has no pop. A push from a pause or before a fork is written late, with its own
  // ticks.
  range: "u32 action, u32 name, u64 ticks",
  // Recording stopped, or started again.
  pause: "u32 isPaused, u64 ticks",
  // Memory was allocated. `flags` are MemoryFlags, and host memory has device 0.
  allocation: "u32 id, u16 function, u16 device, u32 flags, u32 stack, u64 bytes, u64 ticks",
  // The allocation `id` was freed, by any thread.
  deallocation: "u32 id, u64 ticks",
  // The objects held at exit that one function and stack made. The last record has function 0 and counts the others;
  // without it, nothing is known of leaks.
  leak: "u32 function, u32 stack, u64 count, u64 bytes",
  // A build, with CompilationFlags. Three texts follow without a gap: the options, the log, and the names of saved
  // files, each name ending in a line feed. Under hasProgram the u64 id of a `program` follows, at the next word.
  // Under hasCallback or fromCallback the record ends in the program's u64
  // address, which ties the callback's result and log to the call's record. The address is 0 for a link that returned
  // no program.
  compilation: `u32 program, u16 function, u16 flags, i32 result, u32 stack, u64 start, u64 end, u64 sourceHash,
    u32 optionsBytes, u32 logBytes, u32 filesBytes …`,
  // What a kernel needs and allows on one device. A figure that the driver does not give has all its bits set.
  kernel: `u32 name, u32 device, u64 sourceHash, u32 localBytes, u32 privateBytes, u32 spillBytes,
    u32 largestGroup, u32 groupMultiple, u32 requiredGroup[3]`,
  // An UploadCode, under --hash-transfers. It is about the command at `position`, from 0, among those of the thread's
  // call that began at `start`.
  upload: "u32 verdict, u32 position, u64 start",
  // More about a device. `computeUnits` is 0 where unknown, and `memory` is a DeviceMemoryCode.
  deviceTraits: "u32 device, u32 computeUnits, u32 memory",
  // All that decides a program's code, of which `id` is a hash. `options`, `defines` and `constants` are name ids. The
  // last two have a line `NAME=VALUE` for each small integer that the source defines, and for each specialization
  // constant. The u64 ids of the programs that were linked into it follow.
  program: "u64 id, u64 sourceHash, u32 options, u32 defines, u32 constants …",
  // This name id stands for the kernel of that name in one `program`.
  kernelName: "u32 name, u64 program",
  // A size of local memory that an argument of a kernel was set to.
  localArgument: "u32 name, u32 index, u32 bytes",
  // Under --args: the name id of a kernel's parameters, joined by commas, from the driver or else from the source.
  // `count` is the driver's count of them.
  parameterList: "u32 name, u32 count, u32 text",
  // The library itself worked between two of the thread's calls, for about a microsecond or more.
  ownTime: "u64 start, u64 end",
  // A Python function that stacks pass through. Its name and its file follow, as code points of so many bytes each.
  pythonCode: "u32 id, u16 nameBytes, u16 fileBytes, u16 nameWidth, u16 fileWidth …",
  // One of the program's callbacks began. `kind` is a CallbackCode, and `object` the id of the event that had ended or
  // of the program, or 0. The thread `setBy` set it at the tick `setAt`; both are 0 where that is unknown.
  callback: "u32 kind, u32 object, u32 setBy, u64 setAt, u64 ticks",
  // The thread's innermost callback returned.
  callbackEnd: "u64 ticks",
  // In a long gap between its calls, or in those of a polling loop, the thread did not run for `ns` nanoseconds.
  blocked: "u64 start, u64 end, u64 ns",
  // What a device's driver was measured to add to the call that enqueues a marker: for an event on a queue that
  // profiles, and for such a queue alone. It is stored only where the first is 1.5 µs or more.
  eventCost: "u32 device, u64 eventTicks, u64 profilingTicks",
};
