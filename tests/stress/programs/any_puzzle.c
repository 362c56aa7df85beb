/* A sound solution to the puzzle that one of LOG, BLOCK, MONKEY and WALLS names. The tests plant faults in it
 * by substitution, so each line that they quote must stay unique. */
#include <stdio.h>
#include <stdlib.h>

#if defined(BLOCK)
enum { MAX_SIDE = 100, LAYERS = 2, NO_ROUTE = 0, FIRST_COUNT = 0 };
#elif defined(MONKEY)
enum { MAX_SIDE = 200, LAYERS = 31, NO_ROUTE = -1, FIRST_COUNT = 0 };
#elif defined(WALLS)
enum { MAX_SIDE = 1000, LAYERS = 11, NO_ROUTE = -1, FIRST_COUNT = 1 };
#else
#define LOG
enum { MAX_SIDE = 50, LAYERS = 2, NO_ROUTE = 0, FIRST_COUNT = 0 };
#endif

enum { FLAT, UPRIGHT, QUEUE_SIZE = MAX_SIDE * MAX_SIDE * LAYERS };

typedef int distance;
typedef struct {
    short row, col, layer; /* the layer is a pose, or the budget spent */
    distance count;
} state;

static char cells[MAX_SIDE][MAX_SIDE], seen[MAX_SIDE][MAX_SIDE][LAYERS];
static state queue[QUEUE_SIZE], start, goal;
static int rows, cols, budget, head, tail;
static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};

static int inside(int row, int col) { return row >= 0 && row < rows && col >= 0 && col < cols; }
static int is_free(int row, int col) { return inside(row, col) && cells[row][col] != '1'; }

static void push(int row, int col, int layer, int count) {
    char *mark = &seen[row][col][layer];
    if (*mark) return;
    *mark = 1;
    queue[tail++ % QUEUE_SIZE] = (state){row, col, layer, count};
}

#if defined(LOG)
static int fits(int row, int col, int pose) {
    return is_free(row - pose, col - !pose) && is_free(row, col) && is_free(row + pose, col + !pose);
}

static int can_turn(state at) {
    for (int i = -1; i <= 1; i++)
        for (int j = -1; j <= 1; j++)
            if (!is_free(at.row + i, at.col + j)) return 0;
    return 1;
}

static void special_moves(state at) {
    if (can_turn(at)) push(at.row, at.col, !at.layer, at.count + 1);
}

static int is_goal(state at) { return at.row == goal.row && at.col == goal.col && at.layer == goal.layer; }
#elif defined(BLOCK)
static int fits(int row, int col, int pose) { return is_free(row, col) && is_free(row + pose, col + !pose); }

static void special_moves(state at) {
    int pose = at.layer;
    for (int side = -1; side <= 1; side += 2) {
        if (!fits(at.row + side * !pose, at.col + side * pose, pose)) continue;
        int back = side < 0;
        for (int end = 0; end < 2; end++)
            push(at.row + (pose ? end : -back), at.col + (pose ? -back : end), !pose, at.count + 1);
    }
}

static int is_goal(state at) { return at.row + at.layer == rows - 1 && at.col + !at.layer == cols - 1; }
#else
static int fits(int row, int col, int spent) { return spent < LAYERS && is_free(row, col); }

static void special_moves(state at) {
    if (at.layer >= budget) return;
#ifdef MONKEY
    static const int jumps[] = {1, 2, 2, 1, -1, -2, -2, -1};
    for (int way = 0; way < 8; way++) {
        int i = jumps[way], j = jumps[(way + 2) % 8];
        if (is_free(at.row + i, at.col + j)) push(at.row + i, at.col + j, at.layer + 1, at.count + 1);
    }
#else
    for (int way = 0; way < 4; way++) {
        int row = at.row + down[way], col = at.col + right[way];
        if (inside(row, col) && !is_free(row, col)) push(row, col, at.layer + 1, at.count + 1);
    }
#endif
}

static int is_goal(state at) { return at.row == rows - 1 && at.col == cols - 1; }
#endif

static int read_header(void) {
#if defined(MONKEY)
    return scanf("%d %d %d", &budget, &cols, &rows) == 3;
#elif defined(WALLS)
    return scanf("%d %d %d", &rows, &cols, &budget) == 3;
#else
    return scanf("%d", &rows) == 1 && (cols = rows);
#endif
}

static void read_board(void) {
    int marks[2] = {0, 0};
    if (!read_header()) exit(1);
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) {
            int letter = 0;
            while ((letter = getchar()) == ' ' || letter == '\n') continue;
            cells[row][col] = (char)letter;
            if ((letter == 'B' || letter == 'E') && ++marks[letter == 'E'] == 2)
                *(letter == 'E' ? &goal : &start) =
                    (state){row, col, row && cells[row - 1][col] == letter, 0};
        }
}

static int search(void) {
    push(start.row, start.col, start.layer, FIRST_COUNT);
    while (head < tail) {
        state at = queue[head++ % QUEUE_SIZE];
        if (is_goal(at)) return at.count;
        for (int way = 0; way < 4; way++)
            if (fits(at.row + down[way], at.col + right[way], at.layer))
                push(at.row + down[way], at.col + right[way], at.layer, at.count + 1);
        special_moves(at);
    }
    return NO_ROUTE;
}

int main(void) {
    read_board();
    printf("%d\n", search());
    return 0;
}
