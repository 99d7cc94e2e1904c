"""A cluster of two nodes on this machine's loopback."""

import socket

import pytest

from hgcn.inference.ray_workers import ray_workers
from hgcn.runtime.checkpoints import Checkpoints
from hgcn.runtime.errors import InputError
from tests.support import ARTICLES

RESOLVE = ["resolve", ARTICLES, "--model", "data/export"]


@pytest.fixture
def cluster(monkeypatch):
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # which keeps it on loopback
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("RAY_worker_niceness", "0")  # or a busy machine starves the workers
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    # Even with statistics off, this process asks the cloud's metadata addresses where it runs.
    monkeypatch.setattr(Node, "start_api_server", lambda *_, **__: None)
    node = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "include_dashboard": False}
    started = Cluster(initialize_head=True, head_node_args=node)
    started.add_node(**node)
    yield started
    started.shutdown()


def test_the_result_is_the_same_even_if_a_node_is_lost(project, cluster, monkeypatch):
    expected = project.output(*RESOLVE)
    [other], save = cluster.worker_nodes, Checkpoints.save

    def lose_the_node(*arguments):
        if cluster.worker_nodes:
            cluster.remove_node(other, allow_graceful=False)
        save(*arguments)

    monkeypatch.setattr(Checkpoints, "save", lose_the_node)
    assert project.output(*RESOLVE, "--ray", cluster.address) == expected
    assert not cluster.worker_nodes
    refusal = project.invoke(*RESOLVE, "--ray", cluster.address, "--device", "cuda")
    assert "the cluster has no GPU" in refusal.stderr


def test_a_cluster_of_another_version_is_refused(monkeypatch):
    def mismatch(*_, **__):
        raise RuntimeError("Version mismatch: The cluster was started with:\n Ray: 2.50")

    monkeypatch.setattr("ray.init", mismatch)
    refused = pytest.raises(InputError, match="cannot join the Ray cluster: Version mismatch")
    with refused, ray_workers("auto", None, "auto", "auto"):
        pass


def test_an_address_with_no_cluster_is_refused(project):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        result = project.invoke(*RESOLVE, "--ray", address)
    assert result.exit_code == 1
    assert f"{address}: no Ray cluster answers there" in result.stderr
