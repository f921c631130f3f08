#pragma once

// Call it once the loader has started. Any thread may then go through the tracing layer until the process is gone.
void keep_tracing_layer(void);
