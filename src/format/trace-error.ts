/** A folder or file that cannot be read as a trace. The message is one line, fit to show to a user. */
export class TraceError extends Error {
  override name = "TraceError";
}

/** A trace from a later release. Unlike a damaged file, it is never passed over. */
export class NewerTraceError extends TraceError {}

/** The file of a process that could not write its header, as on a full disk. */
export class EmptyTraceError extends TraceError {}
