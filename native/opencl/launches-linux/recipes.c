#define _GNU_SOURCE
#include "recipes.h"
#include "../../core/trace/fingerprint.h"
#include <limits.h>
#include <unistd.h>

static struct object_table known = EMPTY_OBJECT_TABLE;

struct program *program_of(cl_program handle) {
  const struct object *object = object_find(&known, handle);
  return object ? object->state : NULL;
}

static void free_program(struct program *program) {
  for (struct recipe *recipe = program->recipes, *next; recipe; recipe = next) {
    next = recipe->next;
    free(recipe->fields.text);
    free(recipe->options);
    free(recipe);
  }
  free(program->code.text);
  free(program->constants.text);
  free(program);
}

struct program *program_begin(cl_program handle, const char *kind) {
  struct program *earlier = program_of(handle), *program = calloc(1, sizeof *program);
  if (program) program->kind = kind;
  object_add(&known, (struct object){.handle = handle, .state = program});
  if (earlier) free_program(earlier);
  return program;
}

const struct recipe *recipe_for(const struct program *program, cl_device_id device) {
  const struct recipe *recipe = program ? program->recipes : NULL;
  while (recipe && device && recipe->device && recipe->device != device) recipe = recipe->next;
  return recipe;
}

static void add_input(struct recipe *recipe, const char *name, const void *data, size_t bytes) {
  field_add(&recipe->fields, name, data, bytes);
  recipe->identity = fingerprint_add(recipe->identity, data, bytes);
}

// Every file that an #include could mean is kept, whatever #if it is under. The compiler chooses among them again.
struct search {
  struct recipe *recipe;
  const char *options;
  // Paths, each with a zero byte after it. The first is empty.
  struct fields seen;
};

static bool is_new(struct search *search, const char *mark, const char *path) {
  char key[PATH_MAX + 8];
  size_t bytes = (size_t)snprintf(key, sizeof key, "%c%s%s", 0, mark, path) + 1;
  if (search->seen.lacks_memory || memmem(search->seen.text, search->seen.bytes, key, bytes)) return false;
  fields_append(&search->seen, key + 1, bytes - 1);
  return true;
}

static void scan(struct search *search, const char *text, const char *own_path);

// NOLINTNEXTLINE(misc-no-recursion): each file is scanned once.
static void try_header(struct search *search, const char *folder, size_t folder_bytes, const char *name) {
  char *path;
  if (asprintf(&path, "%.*s%s%s", (int)folder_bytes, folder, folder_bytes ? "/" : "", name) < 0) return;
  size_t bytes;
  char *real = realpath(path, NULL), *text = real && is_new(search, "p", path) ? read_source_file(path, &bytes) : NULL;
  if (text) {
    field_add(&search->recipe->fields, "header", path, strlen(path));
    add_input(search->recipe, "text", text, bytes);
    if (is_new(search, "r", real)) scan(search, text, path);
  }
  free(text);
  free(real);
  free(path);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void find_header(struct search *search, const char *name, const char *own_path) {
  const char *slash = strrchr(own_path, '/');
  try_header(search, "", 0, name);
  if (name[0] == '/') return;
  if (slash) try_header(search, own_path, (size_t)(slash - own_path), name);
  for (const char *at = search->options; (at = strstr(at, "-I"));) {
    at += 2 + strspn(at + 2, " \t");
    bool is_quoted = *at == '"';
    try_header(search, at + is_quoted, strcspn(at + is_quoted, is_quoted ? "\"" : " \t\n"), name);
  }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void scan(struct search *search, const char *text, const char *own_path) {
  for (const char *at = text; (at = strchr(at, '#'));) {
    at += 1 + strspn(at + 1, " \t");
    if (strncmp(at, "include", 7) != 0) continue;
    size_t gap = strspn(at + 7, " \t");
    at += 7 + gap;
    bool is_named = *at == '"' || *at == '<';
    search->recipe->is_partial |= gap && ((*at >= 'A' && *at <= 'Z') || *at == '_');
    char *name = is_named ? strndup(at + 1, strcspn(at + 1, "\">\r\n")) : NULL;
    if (name) find_header(search, name, own_path);
    free(name);
  }
}

static void add_unit(struct recipe *recipe, const struct program *program, const struct build_call *build) {
  const char *options = build->options ? build->options : "";
  char folder[PATH_MAX];
  recipe->fields.lacks_memory |= program->code.lacks_memory || program->constants.lacks_memory;
  add_input(recipe, program->kind, program->code.text, program->code.bytes);
  add_input(recipe, "options", options, strlen(options));
  add_input(recipe, "constants", program->constants.text, program->constants.bytes);
  field_print(&recipe->fields, "folder", "%s", getcwd(folder, sizeof folder) ? folder : "/");
  if (strcmp(program->kind, "source") != 0 || !program->code.text) return;
  struct search search = {.recipe = recipe, .options = options};
  fields_append(&search.seen, "", 1);
  for (cl_uint index = 0; index < build->input_count; index++) {
    const struct program *header = program_of(build->inputs[index]);
    if (!header || !header->code.text) continue;
    add_input(recipe, "embedded", build->names[index], strlen(build->names[index]));
    add_input(recipe, "text", header->code.text, header->code.bytes);
    scan(&search, header->code.text, "");
  }
  scan(&search, program->code.text, "");
  recipe->fields.lacks_memory |= search.seen.lacks_memory;
  free(search.seen.text);
}

static void add_link(struct recipe *recipe, const struct build_call *build) {
  for (cl_uint index = 0; index < build->input_count; index++) {
    const struct program *input = program_of(build->inputs[index]);
    const struct recipe *made = recipe_for(input, recipe->device);
    if (made) {
      fields_append(&recipe->fields, made->fields.text, made->fields.bytes);
      recipe->identity = fingerprint_add(recipe->identity, &made->identity, sizeof made->identity);
      recipe->is_partial |= made->is_partial || made->fields.lacks_memory;
    } else if (input && input->kind) {
      add_unit(recipe, input, &(struct build_call){0});
    } else {
      recipe->is_partial = true;
    }
  }
  add_input(recipe, "link", build->options, build->options ? strlen(build->options) : 0);
}

void program_note_build(cl_program handle, const struct build_call *build) {
  struct program *program = program_of(handle);
  for (cl_uint index = 0; program && index < MAX(build->device_count, 1); index++) {
    struct recipe *recipe = calloc(1, sizeof *recipe);
    if (!recipe) return;
    *recipe = (struct recipe){.next = program->recipes, .device = build->device_count ? build->devices[index] : NULL};
    program->recipes = recipe;
    if (program->kind) {
      recipe->options = strdup(build->options ? build->options : "");
      add_unit(recipe, program, build);
    } else {
      add_link(recipe, build);
    }
  }
}
