/* One vertex per (position, pose, budget spent) where the piece can be, one edge per legal move, and
 * one more vertex that every goal state leads to. The search is igraph's own. */
#include "bench/state_graph.h"

#include <igraph.h>
#include <logroll_rules.h>
#include <stdlib.h>

/* igraph keeps four integers per edge; building takes about twice that. */
enum { BYTES_PER_EDGE = 4 * sizeof(igraph_integer_t), NO_VERTEX = -1 };

struct state_graph {
    igraph_t graph;
    igraph_integer_t start, sink;
};

typedef struct {
    const lr_board_view *board;
    igraph_integer_t *first_vertex; /* per placement: its vertex with nothing spent, or NO_VERTEX */
    igraph_integer_t vertices, edge_ends;
    igraph_vector_int_t edges;
} builder;

static bool all_free(const lr_board_view *board, lr_state at, lr_shape shape) {
    const int side = 2 * LR_REACH + 1;
    for (; shape; shape &= shape - 1) {
        int bit = __builtin_ctz(shape);
        if (!lr_view_is_free(board, at.row + bit / side - LR_REACH, at.col + bit % side - LR_REACH))
            return false;
    }
    return true;
}

static bool is_goal(const lr_board_view *board, lr_state at) {
    lr_state to = board->to;
    if (to.pose == LR_POSE_ANY && board->puzzle->ends == LR_ENDS_CORNERS)
        return lr_shape_has(board->puzzle->poses[at.pose], to.row - at.row, to.col - at.col);
    return at.row == to.row && at.col == to.col && (to.pose == LR_POSE_ANY || at.pose == to.pose);
}

static igraph_integer_t *vertex_of(const builder *b, lr_state at) {
    return &b->first_vertex[((size_t)at.row * b->board->cols + at.col) * b->board->puzzle->pose_count +
                            at.pose];
}

static void for_each_placement(builder *b, void (*visit)(builder *, lr_state)) {
    for (int row = 0; row < b->board->rows; row++)
        for (int col = 0; col < b->board->cols; col++)
            for (int pose = 0; pose < b->board->puzzle->pose_count; pose++)
                visit(b, (lr_state){row, col, pose});
}

static void add_vertices(builder *b, lr_state at) {
    const lr_puzzle *puzzle = b->board->puzzle;
    bool possible = all_free(b->board, at, puzzle->poses[at.pose]);
    for (int index = 0; index < puzzle->move_count; index++) possible |= puzzle->moves[index].breaks;
    *vertex_of(b, at) = possible ? b->vertices : NO_VERTEX;
    if (possible) b->vertices += b->board->budget + 1;
}

static void add_edge(builder *b, igraph_integer_t from, igraph_integer_t to) {
    VECTOR(b->edges)[b->edge_ends++] = from;
    VECTOR(b->edges)[b->edge_ends++] = to;
}

static void add_edges(builder *b, lr_state at) {
    const lr_board_view *board = b->board;
    const lr_puzzle *puzzle = board->puzzle;
    igraph_integer_t from = *vertex_of(b, at);
    if (from == NO_VERTEX) return;
    if (is_goal(board, at))
        for (int spent = 0; spent <= board->budget; spent++) add_edge(b, from + spent, b->vertices);
    for (const lr_move *move = puzzle->moves; move < puzzle->moves + puzzle->move_count; move++) {
        lr_state next = {at.row + move->rows, at.col + move->cols, move->to};
        if (move->from != at.pose || next.row < 0 || next.row >= board->rows || next.col < 0 ||
            next.col >= board->cols || !all_free(board, at, move->swept))
            continue;
        bool blocked = !all_free(board, next, puzzle->poses[next.pose]);
        if (blocked && !move->breaks) continue;
        int cost = move->spends + blocked;
        for (int spent = 0; spent + cost <= board->budget; spent++)
            add_edge(b, from + spent, *vertex_of(b, next) + spent + cost);
    }
}

static bool connect(builder *b, size_t most_edges, state_graph *built) {
    if (igraph_vector_int_init(&b->edges, 2 * (igraph_integer_t)most_edges)) return false;
    for_each_placement(b, add_vertices);
    for_each_placement(b, add_edges);
    built->start = *vertex_of(b, b->board->from);
    built->sink = b->vertices;
    bool done = !igraph_vector_int_resize(&b->edges, b->edge_ends) &&
                !igraph_create(&built->graph, &b->edges, b->vertices + 1, IGRAPH_DIRECTED);
    igraph_vector_int_destroy(&b->edges);
    return done;
}

lr_status state_graph_build(const lr_board_view *board, size_t memory_limit, state_graph **graph) {
    const lr_puzzle *puzzle = board->puzzle;
    size_t cells = (size_t)board->rows * board->cols;
    size_t most_edges = (cells * puzzle->move_count + (size_t)2 * LR_MAX_POSES) * (board->budget + 1);
    if (most_edges > memory_limit / BYTES_PER_EDGE / 2) return LR_NO_MEMORY;

    igraph_set_error_handler(igraph_error_handler_ignore);
    igraph_set_warning_handler(igraph_warning_handler_ignore); /* it warns when there is no route */
    builder b = {.board = board, .first_vertex = calloc(cells * puzzle->pose_count, sizeof *b.first_vertex)};
    state_graph *built = malloc(sizeof *built);
    bool done = b.first_vertex && built && connect(&b, most_edges, built);
    free(b.first_vertex);
    if (!done) {
        free(built);
        return LR_NO_MEMORY;
    }
    *graph = built;
    return LR_OK;
}

lr_status state_graph_search(const state_graph *graph, int64_t *moves) {
    igraph_vector_int_t edges;
    if (igraph_vector_int_init(&edges, 0)) return LR_NO_MEMORY;
    igraph_error_t failed =
        igraph_get_shortest_path(&graph->graph, NULL, &edges, graph->start, graph->sink, IGRAPH_OUT);
    /* The edge into the sink is no move, and a path of no edges is LR_UNREACHABLE. */
    *moves = igraph_vector_int_size(&edges) - 1;
    igraph_vector_int_destroy(&edges);
    return failed ? LR_NO_MEMORY : LR_OK;
}

uint64_t state_graph_vertices(const state_graph *graph) { return (uint64_t)graph->sink; }

size_t state_graph_bytes(const state_graph *graph) {
    return (size_t)igraph_ecount(&graph->graph) * BYTES_PER_EDGE +
           (size_t)igraph_vcount(&graph->graph) * 2 * sizeof(igraph_integer_t);
}

void state_graph_free(state_graph *graph) {
    if (graph) igraph_destroy(&graph->graph);
    free(graph);
}
