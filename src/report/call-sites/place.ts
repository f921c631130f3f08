import { basename } from "node:path";
import type { CallSite } from "../../model/terms.js";

/** "solver.c:42", or "libsolver.so+0x11a4" where there is no line. */
export const formatPlace = ({ file, line, module, offset }: CallSite): string =>
  file && line ? `${basename(file)}:${line}` : `${basename(module)}+${offset}`;
