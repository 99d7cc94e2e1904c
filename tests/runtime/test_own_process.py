import os
import subprocess
import sys

import pytest

from tests.import_graph import ROOT

COMMAND = "sys.argv[1:] = ['--version']; import hgcn.__main__; hgcn.__main__.run()"


def wait_policy(code, **chosen):
    """With whether torch had been imported by then, and so would never see it."""
    report = "lambda: print(os.environ.get('OMP_WAIT_POLICY'), 'torch' in sys.modules)"
    line = [sys.executable, "-c", f"import atexit, os, sys; atexit.register({report}); {code}"]
    others = {name: value for name, value in os.environ.items() if name != "OMP_WAIT_POLICY"}
    return subprocess.check_output(line, env=others | chosen, cwd=ROOT, text=True).splitlines()[-1]


@pytest.mark.parametrize("code", [COMMAND, "import stages"])
def test_our_commands_keep_openmp_from_spinning_unless_told(code):
    assert wait_policy(code) == "passive False"
    assert wait_policy(code, OMP_WAIT_POLICY="active") == "active False"


def test_the_library_leaves_it_alone():
    assert wait_policy("import hgcn.cli, hgcn.__main__") == "None False"
