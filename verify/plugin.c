#include "verify/plugin.h"

#include "gen/grid.h"

#include <ctype.h>
#include <dlfcn.h>
#include <errno.h>
#include <jansson.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST_NAME = 60 };

static plugin_status refuse(lr_error *error, plugin_status status, const char *what, const char *cause) {
    gen_fail(error, LR_BAD_INPUT, "%s%s%s", what, cause ? ": " : "", cause ? cause : "");
    return status;
}

/* The name goes into JSON, and to a terminal. */
static bool is_fit_name(const char *name) {
    json_t *utf8 = json_string(name);
    bool fit = utf8 && *name && strlen(name) <= LONGEST_NAME;
    json_decref(utf8);
    for (; fit && *name; name++) fit = !iscntrl((unsigned char)*name);
    return fit;
}

static const char *flaw_of(const lr_plugin *plugin) {
    const lr_solver_type *namesake = NULL;
    if (!plugin) return "it does not define `const lr_plugin logroll_plugin`";
    if (plugin->version != LR_PLUGIN_VERSION) return "its version is not this logroll's LR_PLUGIN_VERSION";
    if (!plugin->solve) return "it has no solve function";
    if (!is_fit_name(plugin->name)) return "its name must be 1 to 60 bytes of printable UTF-8";
    if (lr_solver_type_find(plugin->name, &namesake, NULL) == LR_OK) return "a built-in solver has its name";
    return NULL;
}

static plugin_status open_library(const char *path, loaded_plugin *plugin, lr_error *error) {
    plugin->library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!plugin->library) return refuse(error, PLUGIN_BAD_INPUT, "cannot load the plug-in", dlerror());
    const lr_plugin *found = dlsym(plugin->library, "logroll_plugin");
    const char *flaw = flaw_of(found);
    if (flaw) {
        plugin_unload(plugin);
        return refuse(error, PLUGIN_BAD_INPUT, "not a usable plug-in", flaw);
    }
    plugin->type = lr_plugin_type(found);
    return PLUGIN_OK;
}

static plugin_status compile(const char *source, const char *include_dir, const char *library,
                             lr_error *error) {
    const char *words[] = {"cc", "-O3",   "-shared", "-fPIC", "-I", include_dir,
                           "-o", library, source,    "-lm",   NULL};
    pid_t compiler = 0;
    int status = 0, cause = posix_spawnp(&compiler, words[0], NULL, NULL, (char *const *)words, environ);
    if (cause)
        return refuse(error, PLUGIN_MACHINE, "cannot run cc (install the package gcc)", strerror(cause));
    while (waitpid(compiler, &status, 0) < 0 && errno == EINTR) continue;
    return status == 0 ? PLUGIN_OK : refuse(error, PLUGIN_BAD_INPUT, "the plug-in does not compile", NULL);
}

static plugin_status open_source(const char *source, const char *include_dir, loaded_plugin *plugin,
                                 lr_error *error) {
    char folder[PATH_MAX], library[PATH_MAX + sizeof "/plugin.so"];
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/logroll-plugin-XXXXXX", parent && *parent ? parent : P_tmpdir);
    if (!mkdtemp(folder))
        return refuse(error, PLUGIN_MACHINE, "cannot make a scratch folder", strerror(errno));
    snprintf(library, sizeof library, "%s/plugin.so", folder);
    plugin_status status = compile(source, include_dir, library, error);
    if (status == PLUGIN_OK) status = open_library(library, plugin, error);
    unlink(library);
    rmdir(folder);
    return status;
}

plugin_status plugin_load(const char *path, const char *include_dir, loaded_plugin *plugin, lr_error *error) {
    /* dlopen would search for a bare name, and cc would take a leading dash for an option. */
    char absolute[PATH_MAX];
    *plugin = (loaded_plugin){0};
    if (!realpath(path, absolute))
        return refuse(error, PLUGIN_BAD_INPUT, "cannot read the plug-in", strerror(errno));
    const char *extension = strrchr(absolute, '.');
    if (extension && strcmp(extension, ".c") == 0) return open_source(absolute, include_dir, plugin, error);
    return open_library(absolute, plugin, error);
}

void plugin_unload(loaded_plugin *plugin) {
    if (plugin->library) dlclose(plugin->library);
    *plugin = (loaded_plugin){0};
}
