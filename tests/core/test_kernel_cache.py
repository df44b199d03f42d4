"""The cache of compiled kernels never crashes and never runs stale code."""

import os
import subprocess
import sys

import pytest

KERNEL = """
from masterbrain._core.kernel import inlined, kernel, subroutine

@subroutine
def added(first, second):
    return first + second

@inlined
def doubled(number):
    return added(number, number)

@kernel
def double(number):
    return doubled(number)

print(double(21), len(double.stats.cache_hits))
"""
COMPILED, LOADED = ["42", "0"], ["42", "1"]


@pytest.fixture
def run_kernel(tmp_path):
    """Gives the answer, and 1 if the machine code came from the cache."""
    (tmp_path / "double.py").write_text(KERNEL)

    def answer(before="", **settings):
        env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")} | settings
        command = [sys.executable, "-c", f"{before}\nimport double"]
        return subprocess.check_output(command, env=env, cwd=tmp_path, text=True).split()

    return answer


def zeroed_inside_the_machine_code(content):
    start = content.index(b"\x7fELF" if b"\x7fELF" in content else b"double") + 64
    return content[:start] + bytes(512) + content[start + 512 :]


def test_a_damaged_file_costs_one_compilation(run_kernel, tmp_path):
    assert run_kernel() == COMPILED
    for pattern, damage in [
        ("*.nbc", zeroed_inside_the_machine_code),
        ("*.nbc", lambda content: content[:100]),
        ("*.nbi", lambda content: b""),
    ]:
        [file] = tmp_path.rglob(pattern)
        file.write_bytes(damage(file.read_bytes()))
        assert run_kernel() == COMPILED
    assert run_kernel() == LOADED


def test_other_options_are_compiled_afresh(run_kernel):
    option = "from masterbrain._core import kernel; kernel._OPTIONS['error_model'] = 'python'"
    assert [run_kernel(), run_kernel(option), run_kernel(NUMBA_BOUNDSCHECK="1")] == [COMPILED] * 3
    assert run_kernel() == LOADED


def test_with_nowhere_to_cache_a_kernel_still_runs(run_kernel, tmp_path):
    blocked = str(tmp_path / "__pycache__")
    (tmp_path / "__pycache__").touch()
    nowhere = dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"), blocked)
    assert run_kernel(**nowhere) == COMPILED


@pytest.mark.skipif(os.name != "posix", reason="needs resource limits")
def test_a_cache_that_cannot_be_written_does_not_cost_the_answer(run_kernel):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2048, 2048))"
    assert run_kernel(f"import sys; sys.dont_write_bytecode = True; {limit}") == COMPILED
