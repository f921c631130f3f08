// Says hello, and runs its arguments if it has any. It is built for musl, statically and for 32 bits, where the
// machine may have neither headers nor start files. With -DCALLER it looks as if it used OpenCL.
int puts(const char *text);
int fflush(void *stream);
int execv(const char *path, char **arguments);

#ifdef CALLER
const char *volatile loader = "libOpenCL.so.1";
#endif

int main(int argc, char **argv) {
  puts("hello");
  fflush(0);
  return argc > 1 ? execv(argv[1], argv + 1) : 0;
}

#ifdef __i386__
__asm__(".globl _start\n"
        "_start:\n"
        "  pop %eax\n"
        "  mov %esp, %ecx\n"
        "  and $-16, %esp\n"
        "  sub $8, %esp\n"
        "  push %ecx\n"
        "  push %eax\n"
        "  call main\n"
        "  mov %eax, (%esp)\n"
        "  call exit");
#endif
