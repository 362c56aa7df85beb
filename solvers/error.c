#include "error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

lr_status lr_fail_at(lr_error *error, lr_status status, int line, int column, const char *format, ...) {
    if (!error) return status;
    error->line = line;
    error->column = column;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return status;
}

lr_status lr_fail_unknown(lr_error *error, const char *kind, const char *name,
                          const char *(*name_at)(size_t)) {
    char known[sizeof error->message] = "";
    for (size_t i = 0; name_at(i); i++) {
        size_t used = strlen(known);
        (void)snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "", name_at(i));
    }
    return lr_fail(error, LR_UNKNOWN_NAME, "unknown %s '%.40s'; known: %s", kind, name ? name : "", known);
}
