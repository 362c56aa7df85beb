/* Loads a user's solver (see logroll_plugin.h) into this process. */
#ifndef VERIFY_PLUGIN_H
#define VERIFY_PLUGIN_H

#include <logroll_plugin.h>

typedef enum {
    PLUGIN_OK,
    PLUGIN_BAD_INPUT,
    PLUGIN_MACHINE /* no compiler, no scratch folder */
} plugin_status;

typedef struct {
    lr_solver_type type; /* valid until plugin_unload */
    void *library;
} loaded_plugin;

/* `path` is a shared library, or a .c file that `cc` first compiles against the headers in `include_dir`.
 * The compiler's messages go to standard error. */
plugin_status plugin_load(const char *path, const char *include_dir, loaded_plugin *plugin, lr_error *error);
void plugin_unload(loaded_plugin *plugin);

#endif
