/* Each cell's cheapest way to the goal with no budget, where a move costs 1 and spending costs `price`
 * more. With two costs, Dijkstra's order needs no heap: cells are listed as they are settled, one
 * cursor plays the unpaid moves from them, and another follows `price` behind with the paid ones. */
#ifndef LR_BUDGET_PRICES_H
#define LR_BUDGET_PRICES_H

#include "method.h"
#include "queue/spread.h"

enum { LR_SLOT_CELLS, LR_SLOT_COSTS, LR_SLOT_SETTLED, LR_FIRST_SLOT_AFTER_PRICES };

/* A cell's byte: what it is, and the same again while it is not settled. The margin is 0. */
enum { LR_OPEN_FREE = 1, LR_OPEN_WALL = 2, LR_IS_FREE = 4, LR_IS_WALL = 8 };

/* Costs stay below this, so that sums of them fit. */
enum { LR_MOST_COST = 1 << 30 };

typedef struct {
    uint32_t width, area, price;
    uint32_t horizon; /* no cell that is still open costs less */
    uint8_t *cells;
    uint32_t *costs;   /* of settled cells; a wall's counts the wall itself */
    uint64_t *settled; /* a cell's index, and above it its cost */
    size_t settled_count;
} lr_prices;

LR_INLINE uint32_t lr_prices_index(const lr_prices *prices, lr_state cell) {
    return (cell.row + LR_REACH) * prices->width + cell.col + LR_REACH;
}

LR_INLINE uint32_t lr_prices_offset(const lr_prices *prices, const lr_move *move) {
    return move->rows * prices->width + move->cols;
}

/* False where there is no room. */
LR_INLINE bool lr_prices_take(lr_prices *prices, const lr_search *search) {
    prices->width = search->board->cols + LR_REACH;
    prices->area = (search->board->rows + 2 * LR_REACH) * prices->width + 2 * LR_REACH + 64;
    prices->cells = lr_scratch_take(search->scratch, LR_SLOT_CELLS, prices->area);
    prices->costs = lr_scratch_take(search->scratch, LR_SLOT_COSTS, prices->area * sizeof *prices->costs);
    prices->settled =
        lr_scratch_take(search->scratch, LR_SLOT_SETTLED, prices->area * sizeof *prices->settled);
    return prices->cells && prices->costs && prices->settled;
}

static inline void lr_prices_open_all(const lr_prices *prices, const lr_board *board) {
    enum { FREE = LR_IS_FREE | LR_OPEN_FREE, WALL = LR_IS_WALL | LR_OPEN_WALL };
    const int cols = board->cols;
    uint8_t *row = prices->cells + lr_prices_index(prices, (lr_state){0});
    memset(prices->cells, 0, row - prices->cells);
    for (int r = 0; r < board->rows; r++, row += prices->width) {
        for (size_t word = 0; word < board->stride; word++)
            lr_spread_bytes(row + 64 * word, lr_board_row(board, r)[word], cols - 64 * (int)word);
        for (int col = 0; col < cols; col++) row[col] = row[col] ? FREE : WALL;
        memset(row + cols, 0, LR_REACH);
    }
    memset(row, 0, LR_REACH * prices->width);
}

/* Settles the open cells at the offsets in two shapes: free cells in one, walls in the other. It may write
 * one entry past the end. All loads come first, so that none waits for a store's address. */
LR_INLINE uint64_t *lr_prices_expand(const lr_prices *prices, lr_shape onto_free, lr_shape onto_walls,
                                     uint64_t from, uint64_t *end) {
    uint8_t *cell = prices->cells + (uint32_t)from, found[LR_MAX_MOVES];
    const int count = __builtin_popcount(onto_free | onto_walls);
    lr_shape rest = onto_free | onto_walls;
    LR_UNROLL
    for (int i = 0; i < count; i++) {
        found[i] = cell[lr_first_row(rest) * (ptrdiff_t)prices->width + lr_first_col(rest)];
        rest &= rest - 1;
    }
    rest = onto_free | onto_walls;
    LR_UNROLL
    for (int i = 0; i < count; i++) {
        const ptrdiff_t offset = lr_first_row(rest) * (ptrdiff_t)prices->width + lr_first_col(rest);
        const int wanted =
            (onto_free & rest & -rest ? LR_OPEN_FREE : 0) | (onto_walls & rest & -rest ? LR_OPEN_WALL : 0);
        cell[offset] = found[i] & ~wanted;
        *end = from + offset;
        end += (found[i] & wanted) != 0;
        rest &= rest - 1;
    }
    return end;
}

/* Settles cells outward from the goal until the start is among them, and returns its cost; LR_UNREACHABLE if
 * it has no way there, or LR_UNDECIDED if that costs too much to count. */
LR_INLINE int64_t lr_prices_settle(const lr_puzzle *rules, lr_prices *shared, const lr_board *board) {
    const lr_prices prices = *shared;
    const lr_move_shapes moves = lr_shapes_of_moves(rules);
    const uint64_t unpaid_cost = UINT64_C(1) << 32, paid_cost = unpaid_cost * (prices.price + 1);
    const uint32_t start = lr_prices_index(&prices, board->from), goal = lr_prices_index(&prices, board->to);
    lr_prices_open_all(&prices, board);
    const uint64_t *unpaid = prices.settled, *paid = prices.settled;
    uint64_t *end = prices.settled;
    *end++ = goal;
    prices.cells[goal] = LR_IS_FREE;
    while (prices.cells[start] & LR_OPEN_FREE) {
        if (paid == end) return LR_UNREACHABLE;
        const uint64_t cost = (unpaid < end ? *unpaid + unpaid_cost : *paid + paid_cost) >> 32;
        if (cost >= LR_MOST_COST) return LR_UNDECIDED;
        for (const uint64_t *level_end = end; unpaid < level_end; unpaid++)
            end = lr_prices_expand(&prices, moves.unpaid, 0, *unpaid + unpaid_cost, end);
        for (; paid < unpaid && (*paid + paid_cost) >> 32 == cost; paid++)
            end = lr_prices_expand(&prices, moves.spending, moves.breaking, *paid + paid_cost, end);
    }
    for (const uint64_t *entry = prices.settled; entry < end; entry++)
        prices.costs[(uint32_t)*entry] = *entry >> 32;
    shared->settled_count = end - prices.settled;
    return shared->horizon = prices.costs[start];
}

/* At most the cost from a cell to the goal, for a piece that is there already. */
LR_INLINE int64_t lr_prices_onward(const lr_prices *prices, uint32_t index) {
    const int cell = prices->cells[index];
    const int64_t cost = cell & (LR_OPEN_FREE | LR_OPEN_WALL) ? prices->horizon : prices->costs[index];
    return cell & LR_IS_WALL ? cost - prices->price : cost;
}

/* What a move into the cell takes from the budget, or -1 where it cannot be played. */
LR_INLINE int lr_prices_toll(const lr_prices *prices, const lr_move *move, uint32_t index) {
    const int cell = prices->cells[index];
    return cell & LR_IS_FREE ? move->spends : move->breaks && (cell & LR_IS_WALL) ? 1 : -1;
}

/* What a cheapest way from a settled cell spends. */
static inline int64_t lr_prices_spent(const lr_puzzle *rules, const lr_prices *prices, uint32_t index) {
    int64_t spent = 0, onward = lr_prices_onward(prices, index);
    for (const lr_move *move = rules->moves; onward > 0;) {
        const uint32_t next = index + lr_prices_offset(prices, move);
        const int64_t toll = lr_prices_toll(prices, move, next), rest = onward - 1 - toll * prices->price;
        if (toll < 0 || lr_prices_onward(prices, next) != rest) {
            move++;
            continue;
        }
        index = next;
        onward = rest;
        spent += toll;
        move = rules->moves;
    }
    return spent;
}

#endif
