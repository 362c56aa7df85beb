"""Installs and packages, moved away from where they were made, as their users would meet them."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BOARD = "4\nBBB0\n000E\n000E\n100E\n"
CONSUMER = """cmake_minimum_required(VERSION 3.21)
project(consumer C)
{finding}
add_executable(example example.c)
target_link_libraries(example PRIVATE logroll::logroll)
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def write_example(folder):
    """The first C block of the README, or else of the library's page."""
    pages = [page.read_text() for page in (ROOT / "README.md", ROOT / "docs" / "library.md") if page.exists()]
    source = folder / "example.c"
    source.write_text(re.search(r"^```c\n(.*?)^```", "".join(pages), re.MULTILINE | re.DOTALL)[1])
    return source


def assert_example_answers(program):
    assert re.search(r"\d", run(program, input=BOARD))


def check_pkg_config(prefix, folder):
    environment = {**os.environ, "PKG_CONFIG_PATH": str(next(prefix.rglob("logroll.pc")).parent)}
    flags = shlex.split(run("pkg-config", "--cflags", "--libs", "logroll", env=environment))
    libdir = run("pkg-config", "--variable=libdir", "logroll", env=environment).strip()
    run("cc", "-std=c11", "-Wall", "-Werror", write_example(folder), "-o", folder / "example", *flags,
        f"-Wl,-rpath,{libdir}")
    assert_example_answers(folder / "example")


def check_cmake_consumer(folder, finding, *flags):
    write_example(folder)
    (folder / "CMakeLists.txt").write_text(CONSUMER.format(finding=finding))
    run("cmake", "-S", folder, "-B", folder / "build", *flags)
    run("cmake", "--build", folder / "build", "-j", os.cpu_count())
    assert_example_answers(folder / "build" / "example")


def check_exports(prefix):
    library = next(prefix.rglob("liblogroll.*"))
    symbols = run("nm", "--defined-only", "-g" if library.suffix == ".a" else "-D", library)
    names = re.findall(r"^[0-9a-f]+ \w (\S+)$", symbols, re.MULTILINE)
    assert "lr_solve" in names
    assert [name for name in names if not name.startswith("lr_")] == []


def check_command(prefix, folder):
    command = prefix / "bin" / "logroll"
    files = sorted(prefix.rglob("*"))
    assert not any(path.is_symlink() and prefix not in path.resolve().parents for path in files)
    assert (prefix / "share/man/man1/logroll.1").read_text().startswith(".TH LOGROLL 1")
    assert "complete -F" in (prefix / "share/bash-completion/completions/logroll").read_text()
    assert run(command, "solve", input=BOARD, cwd=folder) == "5\n"
    run(command, "verify", "--boards", 50, cwd=folder)
    # Python must come from the install, and not from the current folder.
    (folder / "json.py").write_text("raise SystemExit(99)\n")
    done = subprocess.run([command, "report", "absent.json"], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 2, done.stderr
    assert "absent.json" in done.stderr
    (folder / "json.py").unlink()
    wrong = subprocess.run([command, "stress", "--seconds", "1", "--", "echo", "-7"], cwd=folder,
                           capture_output=True)
    assert wrong.returncode == 1, wrong.stderr
    assert sorted(prefix.rglob("*")) == files


def install_and_move(build, folder):
    run("cmake", "--install", build, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture(scope="module")
def prefix(logroll, tmp_path_factory):
    return install_and_move(logroll.build, tmp_path_factory.mktemp("install"))


def test_the_command_works_from_a_moved_install(prefix, tmp_path):
    check_command(prefix, tmp_path)


def test_pkg_config(prefix, tmp_path):
    check_pkg_config(prefix, tmp_path)


def test_find_package(prefix, tmp_path):
    check_cmake_consumer(tmp_path, "find_package(logroll 0.1 REQUIRED)", f"-DCMAKE_PREFIX_PATH={prefix}")


def test_only_lr_names_are_exported(prefix):
    check_exports(prefix)


@pytest.fixture(scope="module")
def packages(logroll, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    run("cpack", "-B", folder, cwd=logroll.build)
    return folder


@pytest.mark.release
def test_the_deb(packages, tmp_path):
    deb = next(packages.glob("*.deb"))
    assert {"libjansson4", "hyperfine"} <= set(re.findall(r"[\w.+-]+", run("dpkg-deb", "-f", deb, "Depends")))
    run("dpkg-deb", "-x", deb, tmp_path / "root")
    prefix = tmp_path / "root" / "usr"
    check_command(prefix, tmp_path)
    check_pkg_config(prefix, tmp_path)
    run(prefix / "bin/logroll", "bench", "--out", "out", "--puzzle", "log", "--family", "open", "--size", 10,
        cwd=tmp_path)
    assert "<svg" in (tmp_path / "out" / "report.html").read_text()


@pytest.mark.release
def test_the_tarball(packages, tmp_path):
    run("tar", "-xf", next(packages.glob("*.tar.gz")), "-C", tmp_path)
    prefix = next(tmp_path.glob("logroll-*"))
    check_command(prefix, tmp_path)
    check_pkg_config(prefix, tmp_path)


@pytest.mark.release
def test_fetch_content_builds_the_library_alone(tmp_path):
    commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    finding = f"""include(FetchContent)
        FetchContent_Declare(logroll GIT_REPOSITORY {ROOT.as_uri()} GIT_TAG {commit})
        FetchContent_MakeAvailable(logroll)"""
    check_cmake_consumer(tmp_path, finding, "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON",
                         "-DCMAKE_CXX_COMPILER=absent")


@pytest.mark.release
def test_a_shared_build(tmp_path):
    run("cmake", "-S", ROOT, "-B", tmp_path / "build", "-DBUILD_SHARED_LIBS=ON", "-DCMAKE_BUILD_TYPE=None")
    run("cmake", "--build", tmp_path / "build", "-j", os.cpu_count())
    prefix = install_and_move(tmp_path / "build", tmp_path)
    check_exports(prefix)
    check_command(prefix, tmp_path)
    check_pkg_config(prefix, tmp_path)
