"""What `resolve` downloads and imports."""

import subprocess
import sys
from unittest.mock import Mock

import pytest
from huggingface_hub.errors import HfHubHTTPError

import hgcn
from hgcn.annotation import spacy_model
from hgcn.encoders import pretrained
from tests.import_graph import ROOT


def test_a_failed_spacy_download_is_reported_before_the_encoder_is_fetched(monkeypatch, tmp_path):
    def offline(url, _, *, advice):
        raise hgcn.InputError(url, advice)

    monkeypatch.setattr("spacy.util.is_package", lambda _: False)
    monkeypatch.setattr(spacy_model, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(spacy_model, "download", offline)
    monkeypatch.setattr(pretrained, "_load", encoder := Mock())
    with pytest.raises(hgcn.InputError, match="spacy download en_core_web_md"):
        hgcn.load()
    encoder.assert_not_called()


def test_a_busy_hub_is_asked_again(monkeypatch):
    busy = HfHubHTTPError("busy", response=Mock(status_code=503, headers={}))
    monkeypatch.setattr(pretrained, "hf_hub_download", Mock(side_effect=[busy, "file"]))
    monkeypatch.setattr(pretrained, "BACKOFF_SECONDS", 0)
    assert pretrained._download("name", "config.json") == "file"


def test_resolve_imports_nothing_that_only_training_or_other_formats_need():
    unwanted = {"dvc", "peft", "transformers", "hgcn.training", "trafilatura", "py3langid"}
    code = f"""import sys, hgcn.cli, hgcn.formats.inputs, hgcn.formats.outputs
hgcn.load().resolve("The ferry sank, and ten died.")
print({unwanted} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT) == "set()\n"
