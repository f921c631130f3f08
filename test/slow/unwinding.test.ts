import { beforeAll, describe } from "vitest";
import { libraryBuiltWith } from "../support/library-builds.js";
import { testUnwindingUnderStress } from "../support/unwinding.js";

describe.each(["-DWITHOUT_DL_FIND_OBJECT", "-fsanitize=address,undefined", "-fsanitize=thread"])(
  "the library built with %s",
  (flag) => {
    const env = { QUEUESCOPE_LIBRARY: "", ASAN_OPTIONS: "detect_leaks=0" };
    beforeAll(() => {
      env.QUEUESCOPE_LIBRARY = libraryBuiltWith(flag);
    });
    testUnwindingUnderStress(flag.startsWith("-fsanitize") ? [flag] : [], env);
  },
);
