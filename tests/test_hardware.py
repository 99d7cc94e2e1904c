import json

import pytest
import torch

from hgcn.errors import InputError
from hgcn.hardware import Hardware


def pretend_cpu(monkeypatch, **features):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: features)


@pytest.mark.parametrize(
    ("native", "asked", "chosen"),
    [(True, "auto", "bf16"), (False, "auto", "fp32"), (True, "fp32", "fp32")],
)
def test_bf16_only_where_it_is_native(monkeypatch, native, asked, chosen):
    pretend_cpu(monkeypatch, avx2=True, avx512_bf16=native)
    assert Hardware.choose(asked).precision == chosen


def test_bf16_is_refused_where_it_would_be_emulated(monkeypatch):
    pretend_cpu(monkeypatch, avx2=True)
    with pytest.raises(InputError, match="no native bf16"):
        Hardware.choose("bf16")


def losses(project):
    rows = (project / "metrics/training.csv").read_text().splitlines()[1:]
    return [float(row.split(",")[1]) for row in rows]


def run_on(monkeypatch, project, device, precision):
    chosen = Hardware(torch.device(device), precision)
    monkeypatch.setattr(Hardware, "choose", lambda _: chosen)
    project.run("adapt")
    return losses(project), json.loads((project / "metrics/summary.json").read_text())


NEEDS_GPU = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")


@pytest.mark.parametrize(
    ("device", "precision", "tolerance"),
    [
        ("cpu", "bf16", 0.05),
        pytest.param("cuda", "fp32", 0.01, marks=NEEDS_GPU),
        pytest.param("cuda", "bf16", 0.05, marks=NEEDS_GPU),
    ],
)
def test_training_agrees_with_fp32_on_the_cpu(monkeypatch, project, device, precision, tolerance):
    expected, _ = run_on(monkeypatch, project, "cpu", "fp32")
    found, scores = run_on(monkeypatch, project, device, precision)
    assert found == pytest.approx(expected, rel=tolerance)
    assert scores["test"]["event"] > 0
