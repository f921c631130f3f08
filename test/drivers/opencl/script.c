// The script: settings, device clocks and the stamps that commands get.
#include "driver.h"

static uint64_t loaded_ns;

const char *setting(const char *name, const char *otherwise) {
  char variable[64];
  snprintf(variable, sizeof variable, "SCRIPTED_CL_%s", name);
  const char *value = getenv(variable);
  return value ? value : otherwise;
}

bool setting_is(const char *name, const char *value) { return !strcmp(setting(name, ""), value); }

uint64_t setting_number(const char *name, uint64_t otherwise) {
  const char *value = setting(name, NULL);
  return value ? strtoull(value, NULL, 10) : otherwise;
}

static uint64_t read_clock_ns(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * UINT64_C(1000000000) + now.tv_nsec;
}

uint64_t host_now_ns(void) { return read_clock_ns(CLOCK_MONOTONIC_RAW); }

static uint64_t epoch_ns(const char *text) {
  if (!strcmp(text, "raw")) return loaded_ns;
  bool realtime = !strcmp(text, "realtime");
  if (!realtime && strcmp(text, "monotonic") != 0) return strtoull(text, NULL, 10);
  for (;;) { // Try again if the thread lost the processor between the readings.
    uint64_t before_ns = host_now_ns(), other_ns = read_clock_ns(realtime ? CLOCK_REALTIME : CLOCK_MONOTONIC);
    if (host_now_ns() - before_ns < 5000) return other_ns - (before_ns - loaded_ns);
  }
}

static const char *next_entry(const char *list) {
  const char *separator = strchr(list, ';');
  return separator ? separator + 1 : "";
}

void read_devices(cl_platform_id platform) {
  if (!loaded_ns) loaded_ns = host_now_ns();
  const char *entry = setting("DEVICES", "gpu,1000000000,0,1");
  for (; *entry && platform->device_count < MAX_DEVICES; entry = next_entry(entry)) {
    char type[16], epoch[24];
    long double ppm, slowdown;
    if (sscanf(entry, "%15[^,],%23[^,],%Lf,%Lf", type, epoch, &ppm, &slowdown) != 4) {
      fprintf(stderr, "scripted OpenCL: cannot read the device '%s'\n", entry);
      abort();
    }
    cl_device_id device = create(sizeof *device, platform, NULL);
    device->type = *type == 'g' ? CL_DEVICE_TYPE_GPU : *type == 'a' ? CL_DEVICE_TYPE_ACCELERATOR : CL_DEVICE_TYPE_CPU;
    device->epoch_ns = epoch_ns(epoch);
    device->rate = (1 + ppm / 1e6L) / slowdown;
    snprintf(device->position, sizeof device->position, "%d.%u", platform->object.platform, platform->device_count);
    platform->devices[platform->device_count++] = device;
  }
}

cl_ulong device_time_ns(cl_device_id device, uint64_t host_ns) {
  uint64_t time_ns = device->epoch_ns + (uint64_t)((long double)(host_ns - loaded_ns) * device->rate);
  return time_ns - time_ns % setting_number("STEP", 1);
}

// The stamps of this name's next entry in STAMPS, or NULL.
static const char *literal_stamps(const char *name) {
  enum { MAX_ENTRIES = 64 };
  static unsigned uses[MAX_ENTRIES];
  const char *entry = setting("STAMPS", ""), *least_used = NULL;
  size_t length = strlen(name), chosen = 0;
  for (size_t i = 0; *entry && i < MAX_ENTRIES; entry = next_entry(entry), i++) {
    if (strncmp(entry, name, length) != 0 || entry[length] != '=') continue;
    if (least_used && uses[i] >= uses[chosen]) continue;
    least_used = entry + length + 1;
    chosen = i;
  }
  if (least_used) uses[chosen]++;
  return least_used;
}

void stamp(cl_event event) {
  cl_command_type type = event->work.type;
  bool early = (type == CL_COMMAND_MARKER || type == CL_COMMAND_BARRIER) && setting_is("EARLY_MARKERS", "1");
  for (int i = 0; i < STAMP_COUNT; i++)
    event->stamps[i] = device_time_ns(event->queue->device, event->host_ns[early ? QUEUED : i]);
  if (type == CL_COMMAND_COMMAND_BUFFER_KHR && setting_is("REPLAY", "trailing"))
    event->stamps[SUBMIT] = event->stamps[START] = event->stamps[END];

  const char *text = literal_stamps(event->work.name);
  if (!text) text = literal_stamps("*");
  cl_ulong true_start = event->stamps[START];
  for (int i = 0; text && i < STAMP_COUNT; i++) {
    if (*text == '+' || *text == '-')
      event->stamps[i] = true_start + strtoll(text, NULL, 10);
    else if (*text != '.')
      event->stamps[i] = strtoull(text, NULL, 10);
    text += strcspn(text, ",") + 1;
  }
}
