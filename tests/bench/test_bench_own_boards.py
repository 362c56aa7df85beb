from bench_runs import bench, by_solver

MAP = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.@.@.\n...@.\n"


def test_a_folder_of_boards_is_one_workload(logroll, tmp_path):
    boards = tmp_path / "내 boards"
    boards.mkdir()
    (boards / "a.in").write_text("2 3 1\r\n010\r\n110\r\n")
    (boards / "a.out").write_text("4\n")
    (boards / "b.in").write_text("1 4 1\n0110\n")
    run = bench(logroll, tmp_path / "out", "--boards", boards, "--puzzle", "walls", "--solver", "bfs")
    [workload] = run.workloads
    assert (workload.family, workload.size, workload.boards, workload.routes) == ("내 boards", 4, 2, 1)
    assert run.suite == "custom" and all(row.status == "ok" for row in run.rows)


def test_a_bad_board_is_named_with_its_line(logroll, tmp_path):
    (tmp_path / "bad.txt").write_text("2 2 1\n00\n0x\n")
    done = logroll("bench", "--out", tmp_path / "out", "--boards", tmp_path, "--puzzle", "walls")
    assert done.returncode == 2 and "bad.txt:3:2:" in done.stderr


def write_map(folder, *queries, shape="5\t3"):
    (folder / "m.map").write_text(MAP)
    lines = [f"0\tm.map\t{shape}\t" + "\t".join(map(str, query)) + "\t1\n" for query in queries]
    (folder / "m.map.scen").write_text("version 1\n" + "".join(lines))
    return folder / "m.map"


def test_a_map_times_loading_and_queries_apart(logroll, tmp_path):
    path = write_map(tmp_path, (0, 0, 2, 2), (0, 0, 4, 2), (0, 0, 1, 1))
    run = bench(logroll, tmp_path / "out", "--map", path, "--solver", "bfs")
    assert [(row.kind, row.status) for row in run.rows] == [("map-load", "ok"), ("map-query", "ok")]
    assert (run.workloads[0].boards, run.workloads[0].routes) == (2, 1)

    run = bench(logroll, tmp_path / "out", "--map", path, "--puzzle", "walls", "--budget", "1")
    assert run.workloads[0].routes == 2 and by_solver(run, "map-query")["auto"].status == "ok"


def test_queries_for_another_map_are_refused(logroll, tmp_path):
    path = write_map(tmp_path, (0, 0, 2, 2), shape="9\t9")
    done = logroll("bench", "--out", tmp_path / "out", "--map", path)
    assert done.returncode == 2 and "9" in done.stderr
