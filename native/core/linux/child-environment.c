#define _GNU_SOURCE
#include "child-environment.h"
#include "../os-files.h"
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A list that holds one item of ours among the user's own. src/capture/environment.ts makes them.
static struct list {
  const char *prefix, *separators;
  // Part of our item, by which it is known.
  const char *mark;
  // Later options win, so ours must come first.
  bool goes_first;
  // Null if this process has none.
  const char *item;
} lists[] = {{.prefix = "LD_PRELOAD=", .separators = ": ", .mark = "/libqueuescope"},
             {.prefix = "OPENCL_LAYERS=", .separators = ":", .mark = "/libqueuescope"},
             {.prefix = "ASAN_OPTIONS=", .separators = ":", .mark = "verify_asan_link_order=", .goes_first = true}};
static const struct list *const preload_list = &lists[0], *const layer_list = &lists[1];

// Copies, because programs that set their title overwrite the originals.
static char *settings[64];
static size_t setting_count;
static const char *folder, *owner;

static bool starts_with(const char *text, const char *prefix) { return strncmp(text, prefix, strlen(prefix)) == 0; }

static const char *value_in(char *const *environment, const char *prefix) {
  size_t length = strcspn(prefix, "=") + 1;
  for (; environment && *environment; environment++)
    if (strncmp(*environment, prefix, length) == 0) return *environment + length;
  return NULL;
}

// Returns where our item starts in a list's value, or null.
static const char *find_item(const struct list *list, const char *value) {
  const char *item = value ? strstr(value, list->mark) : NULL;
  while (item && item > value && !strchr(list->separators, item[-1])) item--;
  return item;
}

void remember_tracing_variables(void) {
  const char *wanted = getenv("QUEUESCOPE_DIR");
  if (!wanted || !*wanted) return;
  for (char **entry = environ; *entry && setting_count < COUNT_OF(settings) - 1; entry++) {
    if (!starts_with(*entry, "QUEUESCOPE_")) continue;
    // Only a queuescope command that runs under this one has these, which must not reach its program.
    if (starts_with(*entry, "QUEUESCOPE_LIBRARY=") || starts_with(*entry, "QUEUESCOPE_INHERITED")) continue;
    if ((settings[setting_count] = strdup(*entry))) setting_count++;
  }
  for (struct list *list = lists; list < lists + COUNT_OF(lists); list++) {
    const char *item = find_item(list, value_in(environ, list->prefix));
    list->item = item ? strndup(item, strcspn(item, list->separators)) : NULL;
  }
  owner = value_in(settings, "QUEUESCOPE_OWNER=");
  folder = value_in(settings, "QUEUESCOPE_DIR=");
}

bool is_child_of_run(char *const *environment) {
  if (!folder) return false;
  const char *theirs = value_in(environment, "QUEUESCOPE_DIR=");
  return !theirs || strcmp(theirs, folder) == 0;
}

// The layer's path is the one without $PLATFORM in it.
bool can_read_library(void) { return !layer_list->item || access(layer_list->item, R_OK) == 0; }

void note_untraced_child(const char *program, const char *reason) {
  os_note_untraced(folder, owner ? owner : "", program, reason);
}

// Writes the list's entry with our item added or taken out, and returns its end.
static char *write_list(char *to, const struct list *list, const char *value, bool has_item) {
  to = stpcpy(to, list->prefix);
  if (!has_item) {
    const char *item = find_item(list, value), *rest = item + strcspn(item, list->separators);
    return stpcpy(mempcpy(to, value, item - value), *rest ? rest + 1 : rest);
  }
  if (!value || !*value) return stpcpy(to, list->item);
  return stpcpy(stpcpy(stpcpy(to, list->goes_first ? list->item : value), ":"), list->goes_first ? value : list->item);
}

int with_child_environment(char *const *environment, bool preloads, int (*start)(char *const *mended, void *request),
                           void *request) {
  const char *values[COUNT_OF(lists)];
  bool changes[COUNT_OF(lists)];
  size_t count = 0, missing = 0, text_bytes = 0;
  for (size_t index = 0; index < COUNT_OF(lists); index++) {
    const struct list *list = &lists[index];
    const char *value = values[index] = value_in(environment, list->prefix);
    changes[index] = list->item && (find_item(list, value) != NULL) != (preloads || list != preload_list);
    if (changes[index]) text_bytes += strlen(list->prefix) + strlen(list->item) + (value ? strlen(value) : 0) + 2;
  }
  for (size_t index = 0; index < setting_count; index++) missing += !value_in(environment, settings[index]);
  if (!missing && !text_bytes) return start(environment, request);

  while (environment && environment[count]) count++;
  char *mended[count + missing + COUNT_OF(lists) + 1], **next = mended, text[text_bytes + 1], *free_text = text;
  for (size_t entry = 0; entry < count; entry++) {
    bool is_replaced = false;
    for (size_t index = 0; index < COUNT_OF(lists); index++)
      is_replaced |= changes[index] && starts_with(environment[entry], lists[index].prefix);
    if (!is_replaced) *next++ = environment[entry];
  }
  for (size_t index = 0; index < setting_count; index++)
    if (!value_in(environment, settings[index])) *next++ = settings[index];
  for (size_t index = 0; index < COUNT_OF(lists); index++) {
    if (!changes[index]) continue;
    *next++ = free_text;
    free_text = write_list(free_text, &lists[index], values[index], preloads || &lists[index] != preload_list) + 1;
  }
  *next = NULL;
  return start(mended, request);
}
