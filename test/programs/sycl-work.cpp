// A SYCL program for the test driver: a copy to the device, a fill, five launches of 1 ms and a copy back.
// The argument in-order or profiling chooses such a queue.
// Plain g++ compiles no device code, so the kernel comes through interop.
#include <level_zero/ze_api.h>

#include <cstdio>
#include <sycl/ext/oneapi/backend/level_zero.hpp>
#include <sycl/sycl.hpp>

constexpr auto level_zero = sycl::backend::ext_oneapi_level_zero;
constexpr size_t count = 1024;
constexpr uint32_t launches = 5;

static sycl::kernel make_kernel(const sycl::queue &queue, const char *name) {
  const ze_module_desc_t module_desc = {ZE_STRUCTURE_TYPE_MODULE_DESC, nullptr, ZE_MODULE_FORMAT_NATIVE, 4,
                                        reinterpret_cast<const uint8_t *>("none")};
  const ze_kernel_desc_t kernel_desc = {ZE_STRUCTURE_TYPE_KERNEL_DESC, nullptr, 0, name};
  const sycl::context context = queue.get_context();
  ze_module_handle_t module;
  ze_kernel_handle_t kernel;
  if (zeModuleCreate(sycl::get_native<level_zero>(context), sycl::get_native<level_zero>(queue.get_device()),
                     &module_desc, &module, nullptr) ||
      zeKernelCreate(module, &kernel_desc, &kernel))
    throw std::runtime_error("cannot create the kernel");
  auto bundle = sycl::make_kernel_bundle<level_zero, sycl::bundle_state::executable>({module}, context);
  return sycl::make_kernel<level_zero>({bundle, kernel}, context);
}

static sycl::property_list queue_properties(const std::string &kind) {
  if (kind == "in-order") return {sycl::property::queue::in_order()};
  if (kind == "profiling") return {sycl::property::queue::enable_profiling()};
  return {};
}

int main(int argc, char **argv) {
  sycl::queue queue(sycl::gpu_selector_v, queue_properties(argc > 1 ? argv[1] : ""));
  const sycl::kernel kernel = make_kernel(queue, "count_runs");
  uint32_t *host = sycl::malloc_host<uint32_t>(count, queue), *remote = sycl::malloc_device<uint32_t>(count, queue);
  std::fill_n(host, count, 100);

  sycl::event last = queue.memcpy(remote, host, count * sizeof *host);
  last = queue.memset(remote + count / 2, 0, count / 2 * sizeof *host, last);
  for (uint32_t i = 0; i < launches; i++)
    last = queue.submit([&](sycl::handler &handler) {
      handler.depends_on(last);
      handler.set_args(uint64_t{19200}, remote);
      handler.parallel_for(sycl::nd_range<1>(64, 16), kernel);
    });
  queue.memcpy(host, remote, count * sizeof *host, last);
  queue.wait();

  std::printf("%u %u %u\n", host[0], host[1], host[count - 1]);
  if (queue.has_property<sycl::property::queue::enable_profiling>())
    std::printf("%lu ns\n", last.get_profiling_info<sycl::info::event_profiling::command_end>() -
                                last.get_profiling_info<sycl::info::event_profiling::command_start>());
  sycl::free(remote, queue);
  sycl::free(host, queue);
}
