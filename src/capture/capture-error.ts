/** The program was not started. The message is one line for the user. */
export class CaptureError extends Error {
  override name = "CaptureError";

  /** @param exitCode As `env` has it: 127 for a missing program, 126 for one that cannot run, else 125. */
  constructor(
    message: string,
    readonly exitCode: 125 | 126 | 127 = 125,
  ) {
    super(message);
  }
}
