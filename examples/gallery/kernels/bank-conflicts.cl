// Transposes a matrix through a tile. Slow: a column of the tile lies in one bank. Fixed: its rows are padded.
#define TILE 32

kernel void slow(global const float *in, global float *out, int n) {
  local float tile[TILE][TILE];
  int x = get_local_id(0), left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;
  for (int y = get_local_id(1); y < TILE; y += 8) tile[y][x] = in[(top + y) * n + left + x];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int y = get_local_id(1); y < TILE; y += 8) out[(left + y) * n + top + x] = tile[x][y];
}

kernel void fixed(global const float *in, global float *out, int n) {
  local float tile[TILE][TILE + 1];
  int x = get_local_id(0), left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;
  for (int y = get_local_id(1); y < TILE; y += 8) tile[y][x] = in[(top + y) * n + left + x];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int y = get_local_id(1); y < TILE; y += 8) out[(left + y) * n + top + x] = tile[x][y];
}
