// Buffers, images, pipes, SVM and USM. All of this belongs inside AS_OWN_WORK.
#pragma once
#include "../core/objects/uploads.h"
#include "devices.h"

// A context's entry has as its name the trace id of its first device, with this bit where it has more.
enum { HAS_MORE_DEVICES = 1 << 16 };

// For buffers and pipes.
void note_buffer(const struct object *context, const struct call *call, cl_mem buffer, cl_ulong flags, uint64_t bytes,
                 const void *host);
void note_sub_buffer(const struct call *call, cl_mem parent, cl_mem buffer, cl_ulong flags);
// `description` is NULL for the functions of OpenCL 1.1.
void note_image_memory(const struct object *context, const struct call *call, const void *real, cl_mem image,
                       cl_ulong flags, const cl_image_desc *description, const void *host);
// Memory that the program lends the driver. `bytes` is SIZE_MAX for the whole of a DMA buffer.
void note_import(const struct object *context, const struct call *call, const void *real, cl_mem buffer, cl_ulong flags,
                 size_t bytes);
// Called for each release of a memory object.
void note_release(const struct object *object, cl_mem mem);

// `flags` are of memory_flag. Without a device, it is the context's first.
void note_address(const struct object *context, const struct call *call, cl_device_id device, const void *address,
                  uint32_t flags, uint64_t bytes);

// For --hash-transfers.
struct copy watched_copy(const void *from, size_t bytes, bool blocks);
void watch_download(const void *to, size_t bytes, bool blocks);
// At least as many bytes as a region of host memory reaches over. `origin` may be NULL.
size_t extent_of(const size_t *origin, const size_t *region, size_t pixel_bytes, size_t row, size_t slice);
void watch_map(cl_mem mem, cl_ulong flags, const void *mapped, size_t bytes, bool blocks);
void watch_argument(const void *real, cl_kernel kernel, cl_uint index, size_t size, const void *value);
// 1 when one is made, and -1 when it is set.
void watch_user_event(int32_t change);
