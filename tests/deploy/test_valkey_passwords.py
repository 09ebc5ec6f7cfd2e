"""The shipped Valkey and the documented ACL let the service in, and nobody else."""

import os
import re
import subprocess
from urllib.parse import quote

import pytest
from redis import AuthenticationError, Redis

from tests.deploy.test_references import named, nested
from tests.support.games import ROOT
from tests.support.programs import free_port, program, started, valkey
from tests.support.server import running, wait_for

AWKWARD = '--hush "$(a)" %41/@:#\\ æ\n'


@pytest.fixture
def containers(built):
    program("valkey-server")
    objects = built("overlays/production")
    names = ("stribe-valkey", "stribe")
    return [next(nested(named(objects, "Deployment", n), "containers"))[0] for n in names]


def secret_variable(container):
    """Return the name of the variable that a container must get from Valkey's Secret."""
    source = {"secretKeyRef": {"name": "stribe-valkey", "key": "password"}}
    (name,) = [each["name"] for each in container["env"] if each["valueFrom"] == source]
    return name


def command_of(container, port):
    return [*container["command"], *container["args"], "--bind", "127.0.0.1", "--port", str(port)]


def assert_shares(url, variables, client):
    flags = ("--table-mb=8", "--cache-mb=0", "--cache-timeout-ms=500", "--log-level=debug")
    with running(*flags, f"--cache-url={url}", variables=variables) as pod:
        wait_for(lambda: pod.metric("stribe_shared_cache_up") == 1)
        pod.get("/v1/solve", board="9x7", time_limit_ms=100)
        wait_for(client.keys)
        pod.get("/v1/solve", board="9x7", time_limit_ms=100)
        assert pod.metric("stribe_shared_cache_operations_total", result="hit") == 1
        assert "hush" not in pod.log.read_text()


def test_only_the_secret_opens_the_shipped_valkey(containers, tmp_path):
    (cache, service), port = containers, free_port()
    command = (f"{secret_variable(cache)}={AWKWARD}", *command_of(cache, port))
    with (
        started("env", *command, port=port, folder=tmp_path),
        Redis("127.0.0.1", port, password=AWKWARD) as client,
    ):
        for wrong in (None, "other"):
            with (
                pytest.raises(AuthenticationError),
                Redis.from_url(f"redis://127.0.0.1:{port}", password=wrong) as stranger,
            ):
                stranger.set("stribe:1:forged", "")
        assert_shares(f"valkey://127.0.0.1:{port}/0", {secret_variable(service): AWKWARD}, client)
    assert "hush" not in (tmp_path / "env.log").read_text()


def test_the_shipped_valkey_does_not_start_with_an_empty_password(containers, tmp_path):
    cache = containers[0]
    done = subprocess.run(
        command_of(cache, free_port()),
        env=os.environ | {secret_variable(cache): ""},
        cwd=tmp_path,
        capture_output=True,
        timeout=30,
    )
    assert done.returncode
    assert b"stribe-valkey is empty" in done.stderr


def test_the_documented_acl_is_enough(tmp_path):
    (rule,) = re.findall(r"^ACL .*", (ROOT / "docs/operations.md").read_text(), re.MULTILINE)
    port = free_port()
    with valkey(port, tmp_path), Redis("127.0.0.1", port, db=3) as client:
        client.execute_command(*rule.replace("PASSWORD", "hush").split())
        client.execute_command("ACL", "SETUSER", "default", "-set", "-getrange")
        assert_shares(f"valkey://stribe:hush@127.0.0.1:{port}/3", {}, client)


def test_a_server_that_quotes_the_password_does_not_get_it_logged(tmp_path):
    port, password = free_port(), quote("hush" * 50 + AWKWARD, safe="")
    options = ("--port", port, "--bind", "127.0.0.1", "--rename-command", "AUTH", "")
    with (
        started("valkey-server", *options, port=port, folder=tmp_path),
        running("--table-mb=8", f"--cache-url=valkey://:{password}@127.0.0.1:{port}") as pod,
    ):
        wait_for(lambda: "unknown command 'AUTH'" in pod.log.read_text())
        assert "hush" not in pod.log.read_text()
