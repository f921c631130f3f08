import { getSystemErrorMap } from "node:util";

export const errorCode = (error: unknown) => (error as NodeJS.ErrnoException).code;

/** Node has no other way to say that a relative path starts from nowhere. */
export const isWorkingFolderError = (error: unknown) => (error as NodeJS.ErrnoException)?.syscall === "uv_cwd";

export const deletedWorkingFolder = "the working folder has been deleted; change to another, or give absolute paths";

/** The cause alone, such as "permission denied", without the call and path that Node puts in its messages. */
export function systemReason(error: unknown) {
  if (isWorkingFolderError(error)) return deletedWorkingFolder;
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
