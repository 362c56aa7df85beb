/* The requests that set a session up: its options, its plug-in and its boards. */
#include "bench/session.h"

json_t *handle_configure(session *self, json_t *request) {
    lr_error error = {0};
    self->memory_limit = request_count(request, "memory");
    lr_status status = lr_backend_find(request_text(request, "backend"), &self->backend, &error);
    return status ? reply_error(status, NULL, &error) : json_object();
}

json_t *handle_plugin(session *self, json_t *request) {
    lr_error error = {0};
    plugin_status status =
        plugin_load(request_text(request, "path"), request_text(request, "include"), &self->plugin, &error);
    if (status) return reply_error(status == PLUGIN_MACHINE ? LR_NO_MEMORY : LR_BAD_INPUT, NULL, &error);
    return json_pack("{s:o}", "name", reply_text(self->plugin.type.name));
}

static json_t *describe_workload(const workload *load) {
    int side = 0;
    for (size_t index = 0; index < (load->map ? 1 : load->count); index++) {
        lr_board *board = NULL;
        lr_error error = {0};
        lr_status status = workload_read(load, index, &board, &error);
        if (status) return reply_error(status, NULL, &error);
        lr_board_view view = lr_board_describe(board);
        if (view.rows > side) side = view.rows;
        if (view.cols > side) side = view.cols;
        lr_board_free(board);
    }
    return json_pack("{s:I, s:i, s:o}", "boards", (json_int_t)load->count, "side", side, "digest",
                     json_sprintf("%016llx", (unsigned long long)workload_digest(load)));
}

static json_t *load_each(workload *load, json_t *names,
                         lr_status (*add)(workload *, const char *, lr_error *)) {
    for (size_t index = 0; index < json_array_size(names); index++) {
        const char *name = json_string_value(json_array_get(names, index));
        lr_error error = {0};
        lr_status status = add(load, name, &error);
        if (status) return reply_error(status, name, &error);
    }
    return describe_workload(load);
}

static json_t *load_map(workload *load, json_t *request) {
    const char *map = request_text(request, "map"), *queries = request_text(request, "scen");
    lr_error error = {0};
    lr_status status = workload_open_map(load, map, &error);
    if (status) return reply_error(status, map, &error);
    status = workload_add_queries(load, queries, (int)request_count(request, "budget"), &error);
    if (status) return reply_error(status, queries, &error);
    size_t usable = load->count;
    workload_thin_queries(load, request_count(request, "limit"));
    json_t *reply = describe_workload(load);
    json_object_set_new(reply, "usable", json_integer((json_int_t)usable));
    return reply;
}

json_t *handle_load(session *self, json_t *request) {
    json_t *recipes = json_object_get(request, "recipes"), *files = json_object_get(request, "files");
    lr_error error = {0};
    session_drop_workload(self);
    lr_status status = workload_init(&self->load, request_text(request, "puzzle"), self->backend,
                                     json_array_size(recipes ? recipes : files), &error);
    if (status) return reply_error(status, NULL, &error);
    if (recipes) return load_each(&self->load, recipes, workload_add_recipe);
    return files ? load_each(&self->load, files, workload_add_file) : load_map(&self->load, request);
}

json_t *handle_expect(session *self, json_t *request) {
    json_t *answers = json_object_get(request, "answers");
    for (size_t index = 0; index < self->load.count; index++)
        self->load.boards[index].expected = json_integer_value(json_array_get(answers, index));
    return json_object();
}
