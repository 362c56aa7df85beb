/* For mazes: A* with a bound that puts a price on the budget (a Lagrangian relaxation).
 *
 * Drop the budget, and let each unit spent cost `price` moves. If a cell's cheapest way to the goal
 * then costs C, no route from it with k left has fewer than C - price * k moves, whatever the price.
 * That takes one search over cells, not over states. If the start's cheapest way spends exactly the
 * budget, it meets the bound and is the answer. Otherwise the price is adjusted until it nearly does.
 *
 * The bound is then so close that A* stays near the best routes. No move lowers moves + bound, and at
 * the goal that sum is at most the moves, so the best arrival is the answer once the sum reaches it. */
#include "prices.h"

enum { CLAIMED = LR_FIRST_SLOT_AFTER_PRICES, BUCKETS, ITEMS };
enum { MOST_PRICES_TRIED = 4 };

/* A route that is cheapest at some price. */
typedef struct {
    int64_t moves, spent;
} sample;

/* The nearest samples on each side of the budget; `moves` is 0 where there is none yet. */
typedef struct {
    sample over, under;
} bracket;

/* What a unit of budget saves in a maze grows faster than the distance that it has to serve. */
static int64_t first_price(const lr_board *board) {
    const int64_t served = lr_cells_apart(board->from, board->to) / (board->budget + 1);
    return served * (served + 48) / 80;
}

static int64_t next_price(bracket *known, sample latest, int64_t price, int budget) {
    *(latest.spent > budget ? &known->over : &known->under) = latest;
    const sample over = known->over, under = known->under;
    if (over.moves && under.moves) return (under.moves - over.moves) / (over.spent - under.spent);
    /* In mazes, spending falls about as the price rises. */
    return price * (latest.spent + 1) / (budget + 1) + (latest.spent > budget);
}

/* States wait in lists, one for each sum that is yet to come. */
typedef struct {
    uint32_t cell, next; /* `next` is an item, or 0 */
    int left;
} item;

typedef struct {
    lr_scratch *scratch;
    uint32_t *lists, list_mask, unused, allotted;
    item *items;
    size_t waiting;
} bucket_queue;

LR_INLINE bool reserve(bucket_queue *queue) {
    queue->items =
        lr_scratch_grow(queue->scratch, ITEMS, ((size_t)queue->allotted + 1 + LR_MAX_MOVES) * sizeof(item),
                        queue->allotted ? ((size_t)queue->allotted + 1) * sizeof(item) : 0);
    return queue->items;
}

LR_INLINE void push(bucket_queue *queue, int64_t sum, uint32_t cell, int left) {
    uint32_t *list = &queue->lists[sum & queue->list_mask],
             taken = queue->unused ? queue->unused : ++queue->allotted;
    if (queue->unused) queue->unused = queue->items[taken].next;
    queue->items[taken] = (item){cell, *list, left};
    *list = taken;
    queue->waiting++;
}

LR_INLINE item pop(bucket_queue *queue, uint32_t *list) {
    const item popped = queue->items[*list];
    queue->items[*list].next = queue->unused;
    queue->unused = *list;
    *list = popped.next;
    queue->waiting--;
    return popped;
}

typedef struct {
    const lr_prices *prices;
    bucket_queue queue;
    uint8_t *claimed; /* a bit per state */
    int amounts;
} guided_search;

LR_INLINE int64_t bound_of(const lr_prices *prices, uint32_t cell, int left) {
    return lr_prices_onward(prices, cell) - (int64_t)prices->price * left;
}

LR_INLINE bool is_claimed(const guided_search *run, uint32_t cell, int left) {
    const size_t state = (size_t)cell * run->amounts + left;
    return run->claimed[state / 8] >> state % 8 & 1;
}

LR_INLINE void claim(const guided_search *run, uint32_t cell, int left) {
    const size_t state = (size_t)cell * run->amounts + left;
    run->claimed[state / 8] |= 1 << state % 8;
}

LR_INLINE void expand(const lr_puzzle *rules, guided_search *run, item from, int64_t moves) {
    LR_UNROLL
    for (int i = 0; i < rules->move_count; i++) {
        const lr_move *move = &rules->moves[i];
        const uint32_t cell = from.cell + lr_prices_offset(run->prices, move);
        const int toll = lr_prices_toll(run->prices, move, cell), left = from.left - toll;
        if (toll >= 0 && left >= 0 && !is_claimed(run, cell, left))
            push(&run->queue, moves + 1 + bound_of(run->prices, cell, left), cell, left);
    }
}

/* False where there is no room. */
LR_INLINE bool begin_guided(const lr_search *search, const lr_prices *prices, guided_search *run) {
    /* A move and its undoing raise the sum by at most 2 * (price + 1) together. */
    const size_t list_count = (size_t)4 << (31 - __builtin_clz(prices->price + 1));
    const size_t claimed_size = (size_t)prices->area * (search->board->budget + 1) / 8 + 1;
    uint32_t *lists = lr_scratch_take(search->scratch, BUCKETS, list_count * sizeof *lists);
    *run = (guided_search){prices,
                           {search->scratch, lists, list_count - 1, .waiting = 0},
                           lr_scratch_take(search->scratch, CLAIMED, claimed_size),
                           search->board->budget + 1};
    if (!lists || !run->claimed) return false;
    memset(lists, 0, list_count * sizeof *lists);
    memset(run->claimed, 0, claimed_size);
    return reserve(&run->queue);
}

LR_INLINE int64_t search_with_bound(const lr_puzzle *rules, const lr_search *search, lr_trail *trail,
                                    const lr_prices *prices, int64_t effort) {
    const lr_board *board = search->board;
    const uint32_t start = lr_prices_index(prices, board->from), goal = lr_prices_index(prices, board->to);
    guided_search run;
    if (!begin_guided(search, prices, &run)) return LR_OUT_OF_MEMORY;
    int64_t sum = bound_of(prices, start, board->budget), best = INT64_MAX;
    push(&run.queue, sum, start, board->budget);
    while (run.queue.waiting && sum < best) {
        uint32_t *list = &run.queue.lists[sum & run.queue.list_mask];
        if (!*list) {
            sum++;
            continue;
        }
        const item at = pop(&run.queue, list);
        if (is_claimed(&run, at.cell, at.left)) continue;
        if ((effort -= 2) < 0) return LR_UNDECIDED;
        if (!reserve(&run.queue)) return LR_OUT_OF_MEMORY;
        claim(&run, at.cell, at.left);
        const int64_t moves = sum - bound_of(prices, at.cell, at.left);
        if (trail)
            lr_trail_mark(trail, LR_FROM_START,
                          (lr_state){(int)((at.cell - LR_REACH) / prices->width) - LR_REACH,
                                     (int)((at.cell - LR_REACH) % prices->width), 0},
                          at.left, moves);
        if (at.cell == goal && moves < best) best = moves;
        expand(rules, &run, at, moves);
    }
    return best == INT64_MAX ? LR_UNREACHABLE : best;
}

/* A unit of effort is one cell priced, and a state of A* takes two. */
LR_INLINE int64_t search_by_prices(const lr_puzzle *rules, const lr_search *search, lr_trail *trail,
                                   int64_t effort) {
    const lr_board *board = search->board;
    lr_prices prices;
    if (!lr_prices_take(&prices, search)) return LR_OUT_OF_MEMORY;
    const bool may_give_up = effort < INT64_MAX;
    bracket known = {{0}, {0}};
    int64_t price = first_price(board);
    for (int tried = 1;; tried++) {
        prices.price = price < prices.area ? price : prices.area;
        const int64_t cost = lr_prices_settle(rules, &prices, board);
        if (cost < 0) return cost;
        /* No shortest route comes to a cell twice. */
        if (cost - (int64_t)prices.price * board->budget >= (int64_t)board->rows * board->cols)
            return LR_UNREACHABLE;
        const int64_t spent = lr_prices_spent(rules, &prices, lr_prices_index(&prices, board->from));
        const sample found = {cost - spent * prices.price, spent};
        effort -= (int64_t)prices.settled_count;
        if (spent == board->budget && !trail) return found.moves;
        /* A price that is far off means that this is no maze, and that no price will give a close bound. */
        if (may_give_up && (2 * spent < board->budget || spent > 3 * board->budget)) return LR_UNDECIDED;
        price = next_price(&known, found, prices.price, board->budget);
        const bool is_last = price == prices.price || tried == MOST_PRICES_TRIED;
        const bool is_close = lr_abs((int)spent - board->budget) <= 2 + board->budget / 8;
        if (is_last || is_close) {
            const int64_t allowed = is_last ? effort : (int64_t)prices.settled_count;
            const int64_t moves = search_with_bound(rules, search, trail, &prices, allowed);
            if (moves != LR_UNDECIDED) return moves;
            effort -= allowed;
        }
        if (effort <= 0) return LR_UNDECIDED;
    }
}

LR_DEFINE_BOUNDED_KERNEL(budget_priced, LR_FOR_BUDGETS, search_by_prices)
