import { expect, test } from "vitest";
import { bareName, chooseCallSite } from "./call-site.js";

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
