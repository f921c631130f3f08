#define _GNU_SOURCE
#include "common.h"
#include <stdarg.h>
#include <sys/stat.h>

void fields_append(struct fields *fields, const void *data, size_t bytes) {
  char *grown = realloc(fields->text, fields->bytes + bytes + 1);
  if (!grown) {
    fields->lacks_memory = true;
    return;
  }
  if (bytes) memcpy(grown + fields->bytes, data, bytes);
  fields->text = grown;
  fields->bytes += bytes;
  grown[fields->bytes] = 0;
}

void field_add(struct fields *fields, const char *name, const void *data, size_t bytes) {
  char head[64];
  fields_append(fields, head, (size_t)snprintf(head, sizeof head, "%s %zu\n", name, bytes));
  fields_append(fields, data, bytes);
}

void field_print(struct fields *fields, const char *name, const char *format, ...) {
  va_list values;
  va_start(values, format);
  char *text;
  int bytes = vasprintf(&text, format, values);
  va_end(values);
  fields->lacks_memory |= bytes < 0;
  if (bytes < 0) return;
  field_add(fields, name, text, (size_t)bytes);
  free(text);
}

char *read_source_file(const char *path, size_t *bytes) {
  struct stat facts;
  FILE *file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "re") : NULL;
  if (!file) return NULL;
  char *text = calloc(1, (size_t)facts.st_size + 1);
  if (text) *bytes = fread(text, 1, (size_t)facts.st_size, file);
  fclose(file);
  return text;
}
