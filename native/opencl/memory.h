// Buffers, images, pipes, SVM and USM. All of this belongs inside AS_OWN_WORK.
#pragma once
#include "../core/memory.h"
#include "devices.h"

// A context's entry has as its name the trace id of its first device, with this bit where it has more.
enum { HAS_MORE_DEVICES = 1 << 16 };

// For buffers and pipes.
void note_buffer(const struct object *context, const struct call *call, cl_mem buffer, cl_ulong flags, uint64_t bytes);
void note_sub_buffer(const struct call *call, cl_mem parent, cl_mem buffer, cl_ulong flags);
// `description` is NULL for the functions of OpenCL 1.1.
void note_image_memory(const struct object *context, const struct call *call, const void *real, cl_mem image,
                       cl_ulong flags, const cl_image_desc *description);
// Called for each release of a memory object.
void note_release(const struct object *object, cl_mem mem);

// `flags` are of memory_flag. Without a device, it is the context's first.
void note_address(const struct object *context, const struct call *call, cl_device_id device, const void *address,
                  uint32_t flags, uint64_t bytes);
