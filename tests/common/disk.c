// A disk to test with, put under the program by LD_PRELOAD.
//
// While the file $DISK/full exists, no file can be written to. Each sync of a folder adds a line to
// $DISK/syncs: the folder, and then the names in it, which are what would outlast a power cut.
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is_full(int file) {
    char flag[PATH_MAX];
    struct stat found;
    snprintf(flag, sizeof flag, "%s/full", getenv("DISK"));
    int full = fstat(file, &found) == 0 && S_ISREG(found.st_mode) && access(flag, F_OK) == 0;
    errno = full ? ENOSPC : errno;
    return full;
}

ssize_t write(int file, const void *bytes, size_t count) {
    return is_full(file) ? -1 : syscall(SYS_write, file, bytes, count);
}

ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset) {
    return is_full(file) ? -1 : syscall(SYS_pwrite64, file, bytes, count, offset);
}

static void note_sync(int file) {
    char link[PATH_MAX], path[PATH_MAX];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    DIR *folder = realpath(link, path) ? opendir(path) : NULL;
    if (!folder) return;
    snprintf(link, sizeof link, "%s/syncs", getenv("DISK"));
    int log = open(link, O_WRONLY | O_APPEND | O_CREAT, 0600);
    dprintf(log, "%s", path);
    for (struct dirent *entry; (entry = readdir(folder));) dprintf(log, "\t%s", entry->d_name);
    dprintf(log, "\n");
    close(log);
    closedir(folder);
}

int fsync(int file) {
    note_sync(file);
    return syscall(SYS_fsync, file);
}

int fdatasync(int file) {
    return fsync(file);
}
