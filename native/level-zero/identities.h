// What each module is made from.
#pragma once
#include "handles.h"

// For a description that the driver has read. `source_hash` is that of its own code, or 0 where a chain gives inputs.
uint64_t identify_module(const struct ze_module *module, uint64_t source_hash);
// These take a module's entry. An unknown module has the identity 0.
void set_module_identity(const struct object *module, uint64_t identity);
uint64_t identity_of_module(const struct object *module);
