// Calls through opencl.hpp and the standard library.
#define CL_HPP_TARGET_OPENCL_VERSION 300
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>
#include <functional>

namespace physics {
template <typename Number> struct Solver {
  __attribute__((noinline)) void step(cl::CommandQueue &queue, cl::Buffer &buffer) {
    std::vector<Number> values(16);
    cl::copy(queue, values.begin(), values.end(), buffer); // @copy
    const std::function<cl_int()> finish = std::bind(&cl::CommandQueue::finish, &queue);
    finish(); // @finish
  }
};
} // namespace physics

int main() {
  const cl::Context context(CL_DEVICE_TYPE_ALL);
  cl::CommandQueue queue(context);
  cl::Buffer buffer(context, CL_MEM_READ_WRITE, 64); // @buffer
  physics::Solver<float>().step(queue, buffer);
}
