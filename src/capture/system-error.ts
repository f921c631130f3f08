import { getSystemErrorMap } from "node:util";

export const errorCode = (error: unknown) => (error as NodeJS.ErrnoException).code;

/** The cause alone, such as "permission denied", without the call and path that Node puts in its messages. */
export function systemReason(error: unknown) {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
