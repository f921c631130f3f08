// Even and odd elements get different work. Slow: neighbours alternate. Fixed: runs of 64 work-items take one kind.
float step_by_kind(float x, int is_odd) {
  if (is_odd)
    for (int i = 0; i < 256; i++) x = x * x * 0.25f + 0.5f;
  else
    for (int i = 0; i < 256; i++) x = (1.0f - x) * x + 0.125f;
  return x;
}

kernel void slow(global const float *in, global float *out, int n) {
  int at = get_global_id(0);
  out[at] = step_by_kind(in[at], at & 1);
}

kernel void fixed(global const float *in, global float *out, int n) {
  int id = get_global_id(0), at = id / 128 * 128 + id % 64 * 2 + id / 64 % 2;
  out[at] = step_by_kind(in[at], at & 1);
}
