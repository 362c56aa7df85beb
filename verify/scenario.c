#include "verify/scenario.h"

#include "gen/grid.h"

#include <stdlib.h>
#include <string.h>

/* A row is bucket and map name, and then these. The name may hold spaces, so they are counted from the end.
 */
enum { WIDTH, HEIGHT, FROM_X, FROM_Y, TO_X, TO_Y, LENGTH, NUMBERS };

static const char blanks[] = " \t\r", byte_order_mark[] = "\xEF\xBB\xBF";

static bool read_numbers(char *line, double numbers[NUMBERS]) {
    char *words[NUMBERS], *rest = NULL;
    size_t count = 0;
    for (char *word = strtok_r(line, blanks, &rest); word; word = strtok_r(NULL, blanks, &rest))
        words[count++ % NUMBERS] = word;
    if (count < NUMBERS + 2) return false;
    for (size_t field = 0; field < NUMBERS; field++) {
        char *end = NULL;
        double number = numbers[field] = strtod(words[(count + field) % NUMBERS], &end);
        if (*end || !(number >= 0 && number <= INT32_MAX) || (field != LENGTH && number != (int)number))
            return false;
    }
    return true;
}

static lr_status read_query(char *line, int rows, int cols, scenario_query *query, lr_error *error) {
    double field[NUMBERS];
    if (!read_numbers(line, field))
        return gen_fail(error, LR_BAD_INPUT,
                        "expected bucket, map, width, height, start x and y, goal x and y, and length");
    if (field[WIDTH] != cols || field[HEIGHT] != rows)
        return gen_fail(error, LR_BAD_INPUT,
                        "the query is for a map %d wide and %d high, but this one is %d wide and %d high",
                        (int)field[WIDTH], (int)field[HEIGHT], cols, rows);
    if (field[FROM_X] >= cols || field[TO_X] >= cols || field[FROM_Y] >= rows || field[TO_Y] >= rows)
        return gen_fail(error, LR_BAD_INPUT, "an end of the query is off the map");
    query->from = (lr_state){(int)field[FROM_Y], (int)field[FROM_X], LR_POSE_ANY};
    query->to = (lr_state){(int)field[TO_Y], (int)field[TO_X], LR_POSE_ANY};
    query->length = field[LENGTH];
    return LR_OK;
}

static bool make_room(scenario *parsed) {
    if (parsed->count & (parsed->count - 1)) return true; /* it doubles at each power of two */
    scenario_query *queries = realloc(parsed->queries, (2 * parsed->count + 1) * sizeof *queries);
    if (queries) parsed->queries = queries;
    return queries != NULL;
}

static lr_status read_lines(char *rest, int rows, int cols, scenario *parsed, lr_error *error) {
    if (strncmp(rest, byte_order_mark, strlen(byte_order_mark)) == 0) rest += strlen(byte_order_mark);
    for (int number = 1; rest; number++) {
        char *line = strsep(&rest, "\n");
        line += strspn(line, blanks);
        if (!*line) continue;
        if (!make_room(parsed)) return gen_fail(error, LR_NO_MEMORY, "out of memory for the queries");
        scenario_query *query = &parsed->queries[parsed->count];
        bool is_header = strncmp(line, "version", strlen("version")) == 0;
        if (is_header && strtod(line + strlen("version"), NULL) == 1) continue;
        if (is_header) gen_fail(error, LR_BAD_INPUT, "only version 1 of the scenario format is known");
        if (is_header || read_query(line, rows, cols, query, error) != LR_OK) {
            if (error) error->line = number, error->column = 1;
            return LR_BAD_INPUT;
        }
        query->line = number;
        parsed->four_directions &= query->length == (int)query->length;
        parsed->count++;
    }
    return parsed->count ? LR_OK : gen_fail(error, LR_BAD_INPUT, "the scenario has no queries");
}

lr_status scenario_parse(const char *text, size_t length, int rows, int cols, scenario *parsed,
                         lr_error *error) {
    *parsed = (scenario){.four_directions = true};
    if (memchr(text, '\0', length))
        return gen_fail(error, LR_BAD_INPUT, "the scenario has NUL bytes; if it is UTF-16, save it as UTF-8");
    char *copy = strndup(text, length);
    lr_status status = copy ? read_lines(copy, rows, cols, parsed, error)
                            : gen_fail(error, LR_NO_MEMORY, "out of memory for the queries");
    free(copy);
    if (status != LR_OK) scenario_free(parsed);
    return status;
}

void scenario_free(scenario *parsed) {
    free(parsed->queries);
    *parsed = (scenario){0};
}
