import { expect, test } from "vitest";
import { bareName } from "./call-site.js";
import { calledFunction, OwnCode } from "./own-code.js";

const chooseCallSite = (frames, code = new OwnCode()) => frames[code.siteDepthIn(frames)] ?? null;

test.each([
  ["main", "main"],
  ["physics::Solver<float>::step(cl::CommandQueue&) const", "physics::Solver::step"],
  ["std::vector<int, std::allocator<int> > read<int>(char const*)", "read"],
  ["void (anonymous namespace)::run<3>()", "run"],
  ["main::{lambda(sycl::_V1::handler&)#1}::operator()(sycl::_V1::handler&) const", "main::{lambda}::operator()"],
  ["step() const::'lambda'(int)::operator()(int) const", "step::{lambda}::operator()"],
  ["Grid::operator<<(int)", "Grid::operator<<"],
  ["Grid::operator bool() const", "Grid::operator bool"],
  ["my_operator(int)", "my_operator"],
  ["apply_operators<int>(int)", "apply_operators"],
  ["broken<(", "broken<("],
  ["<module>", "<module>"],
])("%s is %s for short", (name, bare) => expect(bareName(name)).toBe(bare));

const frame = (module, name = null, file = null) => ({ module, function: name, file, line: file && 1, offset: "0x1" });
const own = frame("/home/app", "solve", "/home/solve.c");
const outer = frame("/home/app", "main", "/home/main.c");

test.each([
  frame("/opt/lib/libze_tracing_layer.so.1"),
  frame("/opt/lib/libur_adapter_level_zero.so.0"),
  frame("/opt/lib/libsycl.so.8", "detail::run"),
  frame("/home/app", "finish", "/home/third-party/opencl.hpp"),
  frame("/home/app", "submit", "/opt/oneapi/include/sycl/queue.hpp"),
  frame("/home/app", "int cl::copy<float*>(float*)"),
  frame("/usr/lib/x86_64-linux-gnu/libopencv_core.so.406", "cv::ocl::Kernel::run"),
])("the site lies above $module $function", (wrapper) => expect(chooseCallSite([wrapper, own, outer])).toBe(own));

test("a function of the program is its own site, whatever it returns and without a line", () => {
  const plain = frame("/home/app", "std::vector<int> read<int>()");
  expect(chooseCallSite([plain, outer])).toBe(plain);
});

test("with nothing better above, a library or a runtime is the site", () => {
  const binding = frame("/usr/lib/python3/dist-packages/pyopencl/_cl.so");
  expect(chooseCallSite([binding, frame("/usr/bin/python3.11", "PyObject_Call", "call.c")])).toBe(binding);
  const runtime = frame("/opt/lib/libsycl.so.8");
  expect(chooseCallSite([frame("/lib/libze_loader.so.1"), runtime, frame("/lib/libc.so.6")])).toBe(runtime);
  expect(chooseCallSite([])).toBeNull();
});

const python = (name, file, line = 1) => ({ module: "[python]", function: name, file, line, offset: "0x0" });
const script = python("train", "/home/train.py");

test.each([
  [
    "pyopencl.array.dot",
    [
      frame("/env/lib/python3.12/site-packages/pyopencl/_cl.cpython-312-x86_64-linux-gnu.so", "enqueue", "wrap.hpp"),
      python("enqueue_knl", "<pyopencl invoker for 'dot'>"),
      python("kernel_call", "/env/lib/python3.12/site-packages/pyopencl/__init__.py"),
      python("dot", "/env/lib/python3.12/site-packages/pyopencl/array.py"),
    ],
  ],
  ["pyopencl.enqueue_copy", [python("enqueue_copy", "/usr/lib/python3/dist-packages/pyopencl/__init__.py")]],
  [
    "cv::medianBlur",
    [
      frame("/env/lib/libopencv_core.so.410", "cv::ocl::Kernel::run(int)"),
      frame("/env/lib/libopencv_imgproc.so.410", "cv::medianBlur(cv::_InputArray const&, int)"),
      frame("/env/lib/python3.12/site-packages/cv2.abi3.so", "pyopencv_cv_medianBlur(_object*)"),
    ],
  ],
  [undefined, [frame("/lib/libffi.so.8", "ffi_call"), frame("/env/lib/python3.9/lib-dynload/_ctypes.so", "call")]],
])("a script's line is the site, and it called %s", (name, inner) => {
  expect(chooseCallSite([...inner, script, python("run", "/usr/lib/python3.11/threading.py")])).toBe(script);
  expect(calledFunction(inner)).toBe(name);
});

test("a thin wrapper gives way to its callers once they are many, and one that does more does not", () => {
  const at = (name, line) => ({ ...frame("/home/app", name, "/home/app.c"), line });
  const siteAmong = (stacks) => {
    const code = new OwnCode();
    code.learnThinWrappers(stacks, 3);
    return chooseCallSite(stacks[0], code).function;
  };
  const callers = [10, 11, 12].map((line) => at("main", line));
  expect(siteAmong(callers.map((caller) => [at("allocate", 1), caller]))).toBe("main");
  expect(siteAmong(callers.slice(1).map((caller) => [at("allocate", 1), caller]))).toBe("allocate");
  expect(siteAmong(callers.map((caller, line) => [at("solve", line + 1), caller]))).toBe("solve");
});

test.each(["solve", "solve.c"])("skipping %s gives its caller", (text) => {
  expect(chooseCallSite([own, outer], new OwnCode([text]))).toBe(outer);
});
