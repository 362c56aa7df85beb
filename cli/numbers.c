/* Numbers on the command line. The C library would pass over spaces, signs and trailing text. */
#include "cli/cli.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_digits(const char *text) { return *text && text[strspn(text, "0123456789")] == '\0'; }

int cli_parse_integer(const char *what, const char *text, int64_t min, int64_t max, int64_t *value) {
    if (!is_digits(text + (*text == '-')))
        return cli_fail(CLI_BAD_INPUT, "%s needs a whole number, not '%s'", what, text);
    errno = 0;
    int64_t number = strtoll(text, NULL, 10);
    if (number < min && max == INT64_MAX)
        return cli_fail(CLI_BAD_INPUT, "%s must be at least %" PRId64 ", not %s", what, min, text);
    if (errno || number < min || number > max)
        return cli_fail(CLI_BAD_INPUT, "%s must be from %" PRId64 " to %" PRId64 ", not %s", what, min, max,
                        text);
    *value = number;
    return CLI_OK;
}

int cli_parse_seed(const char *what, const char *text, uint64_t *value) {
    errno = 0;
    uint64_t number = strtoull(text, NULL, 10);
    if (errno || !is_digits(text))
        return cli_fail(CLI_BAD_INPUT, "%s needs a whole number from 0 to %" PRIu64 ", not '%s'", what,
                        UINT64_MAX, text);
    *value = number;
    return CLI_OK;
}

int cli_parse_real(const char *what, const char *text, double min, double max, double *value) {
    char *end;
    double number = strtod(text, &end);
    if (end == text || *end || isspace((unsigned char)*text) || strpbrk(text, "xX") || !isfinite(number))
        return cli_fail(CLI_BAD_INPUT, "%s needs a number, not '%s'", what, text);
    if (number < min) return cli_fail(CLI_BAD_INPUT, "%s must be at least %g, not %s", what, min, text);
    if (number > max) return cli_fail(CLI_BAD_INPUT, "%s must be at most %g, not %s", what, max, text);
    *value = number;
    return CLI_OK;
}

/* The bytes that a suffix stands for, or 0 if it is none that we know. */
static double unit_size(const char *suffix) {
    static const char prefixes[] = "KMGT";
    if (!*suffix) return 1 << 20;
    if (strcasecmp(suffix, "B") == 0) return 1;
    const char *prefix = strchr(prefixes, toupper((unsigned char)*suffix++));
    if (!prefix || (*suffix && strcasecmp(suffix, "B") != 0 && strcasecmp(suffix, "iB") != 0)) return 0;
    return (double)(1024ULL << 10 * (prefix - prefixes));
}

int cli_parse_bytes(const char *what, const char *text, size_t *value) {
    char *end;
    double bytes = strtod(text, &end);
    bytes *= end == text + strspn(text, "0123456789.") ? unit_size(end) : 0;
    if (!(bytes >= 1 && bytes < (double)SIZE_MAX))
        return cli_fail(CLI_BAD_INPUT, "%s needs a size above 0, such as 512M or 2G, not '%s'", what, text);
    *value = (size_t)bytes;
    return CLI_OK;
}
