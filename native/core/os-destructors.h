#pragma once

// Every loaded library with this text in its file name stays loaded, and its destructors never run. errno is kept.
void os_keep_libraries_alive(const char *text);
