// A jump to code without a landing pad, on the page that holds a loader's symbols. With -DLOADER it is that loader.
#ifdef LOADER
int clGetPlatformIDs(void) { return 0; }
#ifdef __aarch64__
__asm__(".globl no_landing_pad\n no_landing_pad: ret");
#endif
#else
int clGetPlatformIDs(void);
void no_landing_pad(void);

int main(void) {
  clGetPlatformIDs();
  no_landing_pad();
  return 0;
}
#endif
