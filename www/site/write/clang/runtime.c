// Is linked into every program. Its stand-ins are weak, so that a program may define its own.

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "queens-imports.h"

#define WEAK __attribute__((weak))

// The worker has to see a prompt before the input is read, and the output of a run that it ends.
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

// Old C calls a function that it has not declared as one that returns int, so these all do.
WEAK int getch(void) { return '\r'; }
WEAK int _getch(void) { return '\r'; }
WEAK int getche(void) { return '\r'; }
WEAK int _getche(void) { return '\r'; }
WEAK int kbhit(void) { return 1; }
WEAK int _kbhit(void) { return 1; }
WEAK int clrscr(void) { return 0; }
WEAK int system(const char *command) { return 0; }
WEAK int sleep(unsigned seconds) { return 0; }
WEAK int usleep(unsigned microseconds) { return 0; }

WEAK clock_t clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (clock_t)now.tv_sec * CLOCKS_PER_SEC + now.tv_nsec * (CLOCKS_PER_SEC / 1e9);
}

// The linker sends each call of a function that it is told to wrap to the `__wrap_` one.
void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t);
void __real_free(void *);

static void *noted(void *start, size_t bytes) {
    _q_allocated(start, bytes);
    return start;
}

void *__wrap_malloc(size_t bytes) { return noted(__real_malloc(bytes), bytes); }

void *__wrap_calloc(size_t count, size_t size) { return noted(__real_calloc(count, size), count * size); }

void *__wrap_realloc(void *old, size_t bytes) {
    _q_freed(old);
    return noted(__real_realloc(old, bytes), bytes);
}

void __wrap_free(void *start) {
    _q_freed(start);
    __real_free(start);
}

// A format that ends in a space looks past N, though it asks for nothing more.
int __wrap_scanf(const char *format, ...) {
    va_list targets;
    va_start(targets, format);
    int count = vscanf(format, targets);
    va_end(targets);
    if (count > 0 && strchr(" \n", format[strlen(format) - 1])) _q_scanned();
    return count;
}

// There are no files. A standard stream that is sent to one stays as it is.
FILE *__wrap_fopen(const char *name, const char *mode) {
    _q_file(name, strlen(name), mode[0] == 'r');
    return NULL;
}

FILE *__wrap_freopen(const char *name, const char *mode, FILE *stream) { return stream; }

// The toolchain cannot unwind the stack, so a program ends where it throws.
void *__cxa_allocate_exception(size_t bytes) { _q_thrown(); }
void __cxa_free_exception(void *exception) {}
void __cxa_throw(void *exception, void *type, void (*destroy)(void *)) { _q_thrown(); }
void __cxa_rethrow(void) { _q_thrown(); }
