// What to type in place of the options of cliloader, onetrace, unitrace and iprof. docs/switching.md has the details.
// Short options that mean different things in those tools are left out.

const leaveOut = (why: string) => `leave it out, as ${why}`;

const advice: [flags: string, instead: string][] = [
  ["--device-timing -d --host-timing", leaveOut("every report has host and device times")],
  ["--device-timing-verbose -dv --kernel-verbose --verbose", "write --by-size"],
  ["--kernel-submission", "write --stages"],
  ["--call-logging -c --trace", "record with --args, then run 'queuescope log DIR'"],
  ["--device-timeline -t", "record without it, then run 'queuescope log DIR'"],
  ["--error-logging", leaveOut("every report lists failed calls")],
  ["--leak-checking", leaveOut("every report lists leaks")],
  [
    "--chrome-call-logging -ccl --chrome-device-timeline -cdt --chrome-kernel-timeline -ckt --chrome-device-stages -cds " +
      "--chrome-kernel-logging --chrome-device-logging --timeline",
    "record without it, then run 'queuescope view DIR' or 'queuescope export DIR -o run.pftrace'",
  ],
  ["--dump-source -dsrc --dump-spirv -dspv --dump-output-binaries", "write --save-programs"],
  ["--conditional-timing -ct --conditional-collection", "write --start-paused"],
  ["--dump-dir --output-dir-path --result-dir --trace-output", "write --output DIR"],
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
];

export const peerFlags = new Map(advice.flatMap(([flags, instead]) => flags.split(" ").map((flag) => [flag, instead])));
