// Sends calls of an API's functions through routes, whichever library defines them and however they are bound.
#pragma once

// For a handle from dlmopen, whose libraries cannot announce themselves to this one. Other handles are left alone.
void redirect_other_namespace(void *handle);
