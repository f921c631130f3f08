// Slow: one work-group loops over all elements. Fixed: a work-item for each.
float polynomial(float x) {
  float y = 1.0f;
  for (int i = 0; i < 16; i++) y = y * x + 0.5f;
  return y;
}

kernel void slow(global const float *in, global float *out, int n) {
  for (int at = get_global_id(0); at < n * n; at += get_global_size(0)) out[at] = polynomial(in[at]);
}

kernel void fixed(global const float *in, global float *out, int n) {
  out[get_global_id(0)] = polynomial(in[get_global_id(0)]);
}
