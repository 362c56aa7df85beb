/* A solver of your own. Define `const lr_plugin logroll_plugin` in one C file; it needs these
 * headers and links against nothing. In a program, wrap it with lr_plugin_type instead. */
#ifndef LOGROLL_PLUGIN_H
#define LOGROLL_PLUGIN_H

#include "logroll_rules.h"

#define LR_PLUGIN_VERSION 1

typedef struct lr_plugin {
    int version; /* LR_PLUGIN_VERSION */
    const char *name, *summary;
    /* Sets `moves` and returns LR_OK, or returns LR_DECLINED for a puzzle that it does not know.
     * `*scratch` starts as NULL, lasts from board to board, and serves one thread. */
    lr_status (*solve)(void **scratch, const lr_board_view *board, int64_t *moves);
    /* Frees a scratch that is not NULL. May itself be NULL. */
    void (*release)(void *scratch);
} lr_plugin;

/* A descriptor for lr_solver_create. */
static inline lr_solver_type lr_plugin_type(const lr_plugin *plugin) {
    lr_solver_type type = {plugin->name, plugin->summary, false, false, NULL, plugin};
    return type;
}

#endif
