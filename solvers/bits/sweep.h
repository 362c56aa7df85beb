/* One pass of the search by detours: four levels, over the bands of rows where something can change.
 *
 * Strips go from left to right. A strip hands its neighbour one column, level by level. In four
 * levels a state moves at most four columns to the left, and strips overlap by that much; so what
 * flows leftward need only be copied for the next pass. */
#ifndef LR_SWEEP_H
#define LR_SWEEP_H

#include "agenda.h"
#include "pipeline.h"

/* A change shows as the last lane leaves its row; the first lane passed there this much earlier. */
enum { LR_LEAD_IN_BANDS = 2 };

typedef struct {
    lr_strips strips;
    int bands, first_band, last_band; /* per strip */
    lr_pose_words *seen;              /* by strip and row; pairs where moves look back twice */
    uint8_t *handed;                  /* by strip, step and pose: the column from the strip before */
    lr_agenda due, due_next;          /* the bands that changed */
    lr_state start, goals[LR_MAX_POSES * LR_MAX_PIECE_CELLS];
    int goal_count, first_goal_band, last_goal_band;
    int64_t level, best; /* the pass's first level, and the shortest route so far */
    int64_t bands_swept, columns_gained;
} lr_sweep;

/* A sweep that is not large has one strip, and so few bands that its agendas are single words. */
LR_INLINE bool lr_sweep_is_large(const lr_sweep *sweep) {
    return sweep->strips.count > 1 || sweep->bands >= 64;
}

LR_INLINE lr_pose_words *lr_sweep_seen(const lr_slope *slope, const lr_sweep *sweep, int strip, int row) {
    return sweep->seen + ((size_t)strip * sweep->strips.height + row) * (1 + slope->looks_back_twice);
}

LR_INLINE int64_t lr_sweep_moves(const lr_slope *slope, const lr_sweep *sweep, int64_t level,
                                 lr_state state) {
    return level * slope->unit + lr_progress(slope, state) - lr_progress(slope, sweep->start);
}

/* A column's bit in a strip, or 0 where the strip lacks it. */
LR_INLINE uint64_t lr_strip_bit(const lr_slope *slope, int strip, int col) {
    unsigned bit = col - strip * lr_strip_pitch(slope);
    return bit < 64 ? UINT64_C(1) << bit : 0;
}

/* Once the only goal is found, this pass is the last, and a route climbs less than a band in one pass. It may
 * cross into the next strip down there, which is woken only when the last lane has passed that row. */
LR_INLINE void lr_sweep_stop_below_goal(lr_sweep *sweep, int strip) {
    _Static_assert((int)LR_LANES <= (int)LR_BAND, "a pass must not climb more than a band");
    const bool has_next_strip = strip + 1 < sweep->strips.count;
    sweep->last_band = lr_min(sweep->last_band, sweep->last_goal_band + has_next_strip);
}

/* `reached` holds the lanes of each step of the band. */
LR_INLINE void lr_sweep_watch_goals(const lr_slope *slope, lr_sweep *sweep, int strip, int band,
                                    lr_lanes reached[LR_BAND][LR_MAX_POSES]) {
    for (const lr_state *goal = sweep->goals; goal < sweep->goals + sweep->goal_count; goal++) {
        uint64_t bit = lr_strip_bit(slope, strip, goal->col);
        for (int later = 0; bit && later < LR_LANES; later++) {
            unsigned step = goal->row + LR_LANE_LAG * later - band * LR_BAND;
            if (step >= LR_BAND || !(reached[step][goal->pose][LR_LANES - 1 - later] & bit)) continue;
            int64_t moves = lr_sweep_moves(slope, sweep, sweep->level + later, *goal);
            if (moves < sweep->best) sweep->best = moves;
            if (sweep->goal_count == 1) lr_sweep_stop_below_goal(sweep, strip);
        }
    }
}

/* Marks the new states in the columns where this strip's levels are exact. */
static void lr_sweep_mark(const lr_puzzle *rules, const lr_slope *slope, const lr_sweep *sweep,
                          lr_trail *trail, const lr_pipeline *pipe, int strip, int leading_row) {
    const int pitch = lr_strip_pitch(slope);
    uint64_t exact = strip > 0 ? UINT64_MAX << slope->left : UINT64_MAX;
    if (strip + 1 < sweep->strips.count) exact &= ~(UINT64_MAX << (slope->left + pitch));
    for (int pose = 0; pose < rules->pose_count; pose++)
        for (int later = 0; later < LR_LANES; later++) {
            int row = leading_row - LR_LANE_LAG * later, lane = LR_LANES - 1 - later;
            uint64_t known = (*lr_sweep_seen(slope, sweep, strip, row))[pose] |
                             pipe->one_level_back[pose][LR_SAME_ROW][lane];
            for (uint64_t bits = pipe->reached[pose][lane] & ~known & exact; bits; bits &= bits - 1) {
                lr_state state = {row, strip * pitch + __builtin_ctzll(bits), pose};
                lr_trail_mark(trail, LR_FROM_START, lr_strips_unplace(rules, &sweep->strips, state), 0,
                              lr_sweep_moves(slope, sweep, sweep->level + later, state));
            }
        }
}

/* The inverse of lr_lanes_column, for column 0. */
LR_INLINE lr_lanes lr_handed_column(unsigned bits) {
#define LR_LANE_BITS(bits)                                                                                   \
    { (bits) & 1, (bits) >> 1 & 1, (bits) >> 2 & 1, (bits) >> 3 }
#define LR_FOUR_FROM(bits)                                                                                   \
    LR_LANE_BITS(bits), LR_LANE_BITS((bits) + 1), LR_LANE_BITS((bits) + 2), LR_LANE_BITS((bits) + 3)
    static const lr_lanes columns[] = {LR_FOUR_FROM(0), LR_FOUR_FROM(4), LR_FOUR_FROM(8), LR_FOUR_FROM(12)};
    return columns[bits];
}

/* The columns in which a band's last lane found new states: in any row, and in its last. */
typedef struct {
    uint64_t anywhere, at_bottom;
} lr_gains;

LR_INLINE lr_gains lr_sweep_band(const lr_puzzle *rules, const lr_slope *slope, lr_sweep *sweep,
                                 lr_trail *trail, bool is_large, lr_pipeline *pipe, int strip, int band) {
    const ptrdiff_t height = sweep->strips.height, per_row = 1 + slope->looks_back_twice;
    const int first_row = band * LR_BAND;
    const uint64_t *fits = sweep->strips.fits + strip * height * LR_PLANES + first_row / 2;
    lr_pose_words *seen = lr_sweep_seen(slope, sweep, strip, first_row), gained = {0}, row_gained = {0};
    uint8_t *handed_in = sweep->handed + (strip * height + first_row) * LR_MAX_POSES,
            *handed_on = handed_in + height * LR_MAX_POSES;
    lr_lanes reached[LR_BAND][LR_MAX_POSES], start[LR_MAX_POSES] = {{0}, {0}};
    if (__builtin_expect(first_row == sweep->start.row && sweep->level == 0, 0)) {
        uint64_t bit = lr_strip_bit(slope, strip, sweep->start.col);
        start[0] = (lr_lanes){0, 0, 0, sweep->start.pose ? 0 : bit};
        start[1] = (lr_lanes){0, 0, 0, sweep->start.pose ? bit : 0};
    }
    LR_UNROLL
    for (int step = 0; step < LR_BAND; step++, seen += per_row) {
        lr_lanes inflow[LR_MAX_POSES] = {{0}, {0}};
        LR_UNROLL
        for (int pose = 0; pose < rules->pose_count; pose++) {
            if (step == 0) inflow[pose] = start[pose];
            if (is_large) inflow[pose] |= lr_handed_column(*handed_in++) << slope->left;
        }
        lr_pipeline_feed(rules, slope, pipe, seen + per_row);
        lr_pipeline_advance(rules, slope, pipe, fits, height, step, inflow);
        if (trail) lr_sweep_mark(rules, slope, sweep, trail, pipe, strip, first_row + step);
        LR_UNROLL
        for (int pose = 0; pose < rules->pose_count; pose++) {
            reached[step][pose] = pipe->reached[pose];
            if (is_large)
                *handed_on++ = lr_lanes_column(pipe->reached[pose], slope->left + lr_strip_pitch(slope));
        }
        lr_pose_words last = lr_lanes_pair(pipe->reached[0], pipe->reached[1], 0),
                      *last_row = seen - LR_PIPELINE_ROWS * per_row;
        row_gained = last & ~*last_row;
        gained |= row_gained;
        *last_row |= last;
        if (slope->looks_back_twice)
            last_row[LR_LANE_LAG * per_row + 1] = lr_lanes_pair(pipe->reached[0], pipe->reached[1], 1);
    }
    if (band >= sweep->first_goal_band && band <= sweep->last_goal_band)
        lr_sweep_watch_goals(slope, sweep, strip, band, reached);
    return (lr_gains){gained[0] | gained[1], row_gained[0] | row_gained[1]};
}

/* Tells the neighbouring strips of new states in the columns that they share. */
LR_INLINE void lr_sweep_share(const lr_slope *slope, lr_sweep *sweep, int strip, int band, uint64_t gained) {
    const int pitch = lr_strip_pitch(slope), index = strip * sweep->bands + band;
    if (strip + 1 < sweep->strips.count && gained >> (slope->left + pitch) & 1)
        lr_agenda_add(&sweep->due, false, index + sweep->bands);
    if (strip == 0 || !(gained << pitch)) return;
    lr_agenda_add(&sweep->due_next, false, index - sweep->bands);
    const lr_pose_words *own = lr_sweep_seen(slope, sweep, strip, band * LR_BAND - LR_PIPELINE_ROWS);
    lr_pose_words *before = lr_sweep_seen(slope, sweep, strip - 1, band * LR_BAND - LR_PIPELINE_ROWS);
    for (int i = 0; i < LR_BAND * (1 + slope->looks_back_twice); i++) before[i] |= own[i] << pitch;
}

/* Sweeps from just above a due band until nothing changes and none is due. Returns where it ended. */
LR_INLINE int lr_sweep_run(const lr_puzzle *rules, const lr_slope *slope, lr_sweep *sweep, lr_trail *trail,
                           bool is_large, int due) {
    const int strip = is_large ? due / sweep->bands : 0, base = strip * sweep->bands;
    /* Only a move that costs one level of two can lead down from an old state. */
    const int lead_out = slope->looks_back_twice;
    lr_pipeline pipe = {0};
    int band = lr_max(sweep->first_band, due - base - LR_LEAD_IN_BANDS);
    for (; band <= sweep->last_band; band++) {
        lr_gains gains = lr_sweep_band(rules, slope, sweep, trail, is_large, &pipe, strip, band);
        sweep->bands_swept++;
        if (gains.anywhere) {
            sweep->columns_gained += __builtin_popcountll(gains.anywhere);
            lr_agenda_add(&sweep->due_next, !is_large, base + band);
            if (is_large) lr_sweep_share(slope, sweep, strip, band, gains.anywhere);
        }
        /* New states come in unbroken chains from due bands, so none lies past a row without any. */
        if (!gains.at_bottom && lr_agenda_from(&sweep->due, !is_large, base + band + 1 - lead_out) >
                                    base + band + 1 + LR_LEAD_IN_BANDS)
            break;
    }
    return lr_max(due, base + band) + 1;
}

LR_INLINE void lr_sweep_pass(const lr_puzzle *rules, const lr_slope *slope, lr_sweep *sweep, lr_trail *trail,
                             bool is_large) {
    for (int due = lr_agenda_from(&sweep->due, !is_large, 0); due != LR_AGENDA_END;)
        due = lr_agenda_from(&sweep->due, !is_large, lr_sweep_run(rules, slope, sweep, trail, is_large, due));
    lr_agenda_replace(&sweep->due, !is_large, &sweep->due_next);
    sweep->level += LR_LANES;
}

#endif
