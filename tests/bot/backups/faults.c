// Preloaded into the real binary, to kill it or to fill its disk at an exact point.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/types.h>

// Kills the process just before the call whose number is in KILL_AT.
static void step(void) {
    static _Atomic int calls;
    const char *at = getenv("KILL_AT");
    if (at && ++calls == atoi(at)) raise(SIGKILL);
}

#define STEP(type, name, parameters, arguments) \
    type name parameters { step(); return ((type (*) parameters) dlsym(RTLD_NEXT, #name)) arguments; }

STEP(int, rename, (const char *from, const char *to), (from, to))
STEP(int, unlink, (const char *path), (path))
STEP(int, fsync, (int file), (file))
STEP(int, fdatasync, (int file), (file))
STEP(int, ftruncate64, (int file, off64_t size), (file, size))
STEP(ssize_t, copy_file_range, (int from, off64_t *at, int to, off64_t *to_at, size_t size, unsigned flags),
     (from, at, to, to_at, size, flags))

// With DISK_FULL, SQLite can write no further into a file than the 32 KiB that its shared memory needs.
ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t at) {
    if (getenv("DISK_FULL") && at >= 32768) return errno = ENOSPC, -1;
    return ((ssize_t (*)(int, const void *, size_t, off64_t)) dlsym(RTLD_NEXT, "pwrite64"))(file, bytes, size, at);
}
