// What to type in place of the options of cliloader, onetrace, unitrace and iprof. The command reference lists it.
// Short options that mean different things in those tools are left out.

const leaveOut = (why: string) => `leave it out, as ${why}`;

export const peerAdvice: [flags: string, instead: string][] = [
  ["--device-timing -d --host-timing", leaveOut("every report has host and device times")],
  ["--device-timing-verbose -dv --kernel-verbose --verbose", "write --by-size"],
  ["--kernel-submission", "write --stages"],
  ["--call-logging -c --trace", "record with --args, then run 'queuescope log DIR'"],
  ["--device-timeline -t", "record without it, then run 'queuescope log DIR'"],
  ["--error-logging", leaveOut("every report lists failed calls, and 'queuescope log DIR --failed' each one")],
  ["--leak-checking", leaveOut("every report lists leaks, with their source lines under --stacks")],
  [
    "--chrome-call-logging -ccl --chrome-device-timeline -cdt --chrome-kernel-timeline -ckt --chrome-device-stages -cds " +
      "--chrome-kernel-logging --chrome-device-logging --timeline",
    "record without it, then run 'queuescope view DIR' or 'queuescope export DIR -o run.pftrace'",
  ],
  ["--dump-source -dsrc --dump-spirv -dspv --dump-output-binaries", "write --save-programs"],
  ["--conditional-timing -ct --conditional-collection", "write --start-paused"],
  ["--dump-dir --output-dir-path --result-dir --trace-output", "write --output DIR"],
  ["--output-to-file --analysis-output", "record without it, then run 'queuescope report DIR >FILE'"],
  ["--session --pause --resume", "record with -o DIR, then run 'queuescope pause DIR' or 'queuescope resume DIR'"],
  ["--extended", "record without it, then group the table calls by host, pid and tid in 'queuescope sql'"],
  ["--tracing-mode", "there is one set of functions; for the smallest trace, write --summary"],
  ["--traced-ranks", "start queuescope on only those ranks, or pick one later with 'queuescope report DIR --rank N'"],
  ["--json -j", "write --format json"],
  ["--no-profile", "write --api-only"],
  ["--replay", "run 'queuescope report DIR'"],
  ["--device-list", "run 'queuescope doctor'"],
  ["--demangle", leaveOut("kernel names are always demangled")],
  ["--opencl", leaveOut("both APIs are always traced")],
  ["--tid --appendpid", leaveOut("thread and process ids are always recorded")],
  [
    "--mdapi-ebs --mdapi-tbs --metric-query --metric-sampling --stall-sampling",
    "queuescope reads no hardware counters",
  ],
  ["--dump-kernel-isa-binaries --driver-diagnostics", "queuescope extracts no machine code and no driver hints"],
  ["--capture-enqueue --capture-kernel", "run 'queuescope kernel capture NAME --launch N -o DIR -- PROGRAM'"],
  ["--separate-tiles", "queuescope does not time each tile under implicit scaling"],
  ["--chrome-mpi-logging --backends", "queuescope traces only OpenCL and Level Zero, and the ranges of queuescope.h"],
];

export const peerFlags = new Map(
  peerAdvice.flatMap(([flags, instead]) => flags.split(" ").map((flag) => [flag, instead])),
);
