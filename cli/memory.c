/* How much memory may still be taken. Overcommit and cgroups kill where malloc would not fail. */
#include "cli/cli.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define UNKNOWN UINT64_MAX

typedef struct {
    const char *marker; /* what precedes the group's path in /proc/self/cgroup */
    const char *root, *limit, *usage, *reclaimable;
} cgroup_layout;

static const cgroup_layout cgroup_layouts[] = {
    {"0::", "/sys/fs/cgroup", "memory.max", "memory.current", "inactive_file "},
    {":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes",
     "total_inactive_file "},
};

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

static uint64_t room(uint64_t limit, uint64_t used) {
    if (limit == UNKNOWN || used == UNKNOWN) return limit;
    return limit - least(limit, used);
}

/* The number after `key` on the first line that starts with it, times `unit`. */
static uint64_t read_number(const char *folder, const char *name, const char *key, uint64_t unit) {
    char path[PATH_MAX + 64], line[256];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file) return UNKNOWN;
    uint64_t number = UNKNOWN;
    while (fgets(line, sizeof line, file)) {
        if (strncmp(line, key, strlen(key)) != 0) continue;
        char *end, *start = line + strlen(key);
        uint64_t value = strtoull(start, &end, 10);
        if (end != start) number = value * unit;
        break;
    }
    fclose(file);
    return number;
}

/* A limit on any ancestor binds too. */
static uint64_t room_in_group(const cgroup_layout *layout, const char *group) {
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s%.*s", layout->root, (int)strcspn(group, "\n"), group);
    uint64_t left = UNKNOWN;
    for (; strlen(folder) >= strlen(layout->root); *strrchr(folder, '/') = '\0') {
        uint64_t limit = read_number(folder, layout->limit, "", 1);
        if (limit == UNKNOWN) continue;
        uint64_t used = room(read_number(folder, layout->usage, "", 1),
                             read_number(folder, "memory.stat", layout->reclaimable, 1));
        left = least(left, room(limit, used));
    }
    return left;
}

static uint64_t room_in_cgroups(void) {
    FILE *file = fopen("/proc/self/cgroup", "re");
    if (!file) return UNKNOWN;
    uint64_t left = UNKNOWN;
    char line[PATH_MAX];
    while (fgets(line, sizeof line, file)) {
        for (size_t i = 0; i < sizeof cgroup_layouts / sizeof *cgroup_layouts; i++) {
            const char *marker = cgroup_layouts[i].marker, *found = strstr(line, marker);
            if (found) left = least(left, room_in_group(&cgroup_layouts[i], found + strlen(marker)));
        }
    }
    fclose(file);
    return left;
}

static uint64_t room_in_rlimit(int resource, const char *usage) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return UNKNOWN;
    return room(limit.rlim_cur, read_number("/proc/self", "status", usage, 1024));
}

size_t cli_memory_cap(size_t requested) {
    if (requested) return requested;
    uint64_t left = read_number("/proc", "meminfo", "MemAvailable:", 1024);
    if (left == UNKNOWN) left = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    left = least(left, room_in_cgroups());
    left = least(left, least(room_in_rlimit(RLIMIT_AS, "VmSize:"), room_in_rlimit(RLIMIT_DATA, "VmData:")));
    /* A tenth stays for page tables and buffers. Never 0, which means no cap. */
    return (size_t)least(left - left / 10 + 1, SIZE_MAX);
}
