import json

import pytest
import torch

from hgcn.encoders.features import Features
from hgcn.runtime import hardware
from hgcn.runtime.errors import InputError
from hgcn.runtime.hardware import Hardware, deterministic
from tests.support import singletons_f1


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


def test_arm_chips_get_bf16_only_on_request(monkeypatch):
    pretend_cpu(monkeypatch, neon=True, bf16=True)
    assert [Hardware.choose(asked).precision for asked in ("auto", "bf16")] == ["fp32", "bf16"]


def test_a_card_with_no_kernels(monkeypatch, caplog):
    def fail():
        raise RuntimeError("CUDA error: no kernel image is available\nMore advice")

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(hardware, "_try_cuda", fail)
    assert Hardware.choose("auto", "cpu").device.type == "cpu"
    assert not caplog.text
    assert Hardware.choose("auto").device.type == "cpu"
    assert "Running on the CPU" in caplog.text
    with pytest.raises(InputError, match="no kernel image"):
        Hardware.choose("auto", "cuda")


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
    expected, expected_scores = run_on(monkeypatch, project, "cpu", "fp32")
    found, scores = run_on(monkeypatch, project, device, precision)
    assert found == pytest.approx(expected, rel=tolerance)
    assert scores["test"] == pytest.approx(expected_scores["test"], abs=8)
    assert scores["test"]["event"] > singletons_f1(project, "event") + 10


def test_cudas_deterministic_mode_lasts_only_as_long_as_the_work(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(hardware, "_try_cuda", lambda: None)
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda **_: True)
    Hardware.choose("auto")
    with deterministic():
        assert torch.are_deterministic_algorithms_enabled()
    assert not torch.are_deterministic_algorithms_enabled()


@pytest.mark.skipif(not Hardware.choose("auto").int8, reason="needs a processor with AVX2")
def test_eight_bits_are_recorded_as_such(finished):
    assert Features(finished / "data/features.h5").signature.precision == "int8"
    assert "int8" in (finished / "data/export/README.md").read_text(encoding="utf-8")
