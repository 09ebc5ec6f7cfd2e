"""Build the image with Buildah, and run it as a pod would.

The base image is a stand-in, so that no registry is needed: the same release of Debian, with
conda-forge's build of the same Python. The check needs root, Buildah, mmdebstrap and micromamba.
"""

import gzip
import json
import os
import re
import shutil
import ssl
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyarrow.parquet
import yaml

from tests.support.games import EXAMPLE, EXAMPLE_SCORES, ROOT
from tests.support.server import AMPLE_MS, running

DOCKERFILE = ROOT / "deploy/Dockerfile"
BASE, PYTHON, DEBIAN = re.search(r"FROM (python:(\S+)-slim-(\w+))", DOCKERFILE.read_text()).groups()
POD = yaml.safe_load((ROOT / "deploy/base/deployment.yaml").read_text())["spec"]["template"]["spec"]
IMAGE = POD["containers"][0]["image"]

# The mounts last only as long as the command, which has a mount namespace of its own.
ENTER = """
mount --bind --read-only "$1" "$1"
mount --bind "$2" "$1/tmp"
mount --rbind /dev "$1/dev"
mount --types proc proc "$1/proc"
root=$1
shift 2
exec chroot "$root" "$@"
"""


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def make_stand_in(buildah, folder):
    container = run(*buildah, "from", "scratch")
    root = Path(run(*buildah, "mount", container))
    run("mmdebstrap", "--quiet", "--variant=minbase", "--include=netbase,tzdata", DEBIAN, root)
    prefixes = "--prefix", folder / "python", "--relocate-prefix", "/usr/local"
    run("micromamba", "create", "-qy", *prefixes, "--channel", "conda-forge", f"python={PYTHON}")
    run("cp", "--archive", "--remove-destination", "-T", folder / "python", root / "usr/local")
    # In the build, pip trusts the certificates that it trusts here.
    shutil.copy(ssl.get_default_verify_paths().cafile, root / "etc/builder.pem")
    variables = "--env=PATH=/usr/local/bin:/usr/bin:/bin", "--env=PIP_CERT=/etc/builder.pem"
    run(*buildah, "config", *variables, container)
    run(*buildah, "commit", "--quiet", "--rm", container, BASE)


def layer_sizes(buildah, archive):
    """Return the bytes of the top layer as a registry would store it, and unpacked."""
    run(*buildah, "push", "--quiet", "--compression-format=gzip", IMAGE, f"dir:{archive}")
    layer = json.loads((archive / "manifest.json").read_text())["layers"][-1]
    with gzip.open(archive / layer["digest"].removeprefix("sha256:")) as unpacked:
        return layer["size"], unpacked.seek(0, os.SEEK_END)


def as_a_pod(root, config, scratch, *variables):
    """Return the image's entry point, as its own user and with only /tmp to write to."""
    user, group = config["User"].split(":")
    assert int(user) == POD["securityContext"]["runAsUser"]
    scratch.mkdir()
    scratch.chmod(0o777)
    return [
        *("unshare", "--mount", "sh", "-euc", ENTER, "-", root, scratch),
        *("/usr/bin/setpriv", "--reuid", user, "--regid", group, "--clear-groups"),
        *("--no-new-privs", "--bounding-set=-all"),
        *("/usr/bin/env", "-i", "HOME=/", *config["Env"], *variables, *config["Entrypoint"]),
    ]


def check_service(root, config, scratch, cpu_flags):
    """Start the service with nothing left to compile, and return the seconds until it is ready."""
    variables = "CPUINFO=/tmp/cpuinfo", "STRIBE_HOST=127.0.0.1", "STRIBE_PORT=0"
    command = as_a_pod(root, config, scratch, *variables, "STRIBE_DRAIN_SECONDS=0")
    (scratch / "cpuinfo").write_text(cpu_flags)
    began = time.monotonic()
    with running(command=[*command, *config["Cmd"]]) as server:
        assert server.get("/readyz").is_success
        seconds = time.monotonic() - began
        moves = server.get("/v1/analysis", position=EXAMPLE, time_limit_ms=AMPLE_MS).json()["moves"]
        assert {move["column"]: move["score"] for move in moves} == EXAMPLE_SCORES
        assert server.get("/v1/board.png", position=EXAMPLE).content.startswith(b"\x89PNG")
        assert os.statvfs(f"/proc/{server.process.pid}/root").f_flag & os.ST_RDONLY
        assert server.client.post("/v1/batch?what=position", content=b"#" * 2**21).is_success
        server.process.terminate()
        assert server.process.wait(20) == 0
        log = server.log.read_text()
    assert "Kernels loaded" in log
    assert "Compiling" not in log
    return seconds


def check_parquet(root, config, scratch):
    command = as_a_pod(root, config, scratch)
    pyarrow.parquet.write_table(pyarrow.table({"position": [EXAMPLE]}), scratch / "in.parquet")
    run(*command, "batch", "/tmp/in.parquet", "--output", "/tmp/out.parquet")
    (row,) = pyarrow.parquet.read_table(scratch / "out.parquet").to_pylist()
    assert row["score"] == max(EXAMPLE_SCORES.values())


def main():
    if os.geteuid() != 0:
        sys.exit("This check must run as root.")
    flags = re.search(r"(flags|Features)\s*:(.*)", Path("/proc/cpuinfo").read_text())[2]
    cpus = {re.sub(r"avx512\w*", "", flags): "a CPU without AVX-512", flags: "this CPU"}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        buildah = "buildah", f"--root={folder}/images", f"--runroot={folder}/run"
        buildah += ("--storage-driver=vfs",)
        make_stand_in(buildah, folder)
        build = "build", "--quiet", "--pull-never", "--isolation=chroot", "--file", DOCKERFILE
        run(*buildah, *build, "--tag", IMAGE, ROOT)
        packed, unpacked = (size // 10**6 for size in layer_sizes(buildah, folder / "archive"))
        print(f"the image: adds {unpacked} MB to its base, or {packed} MB with gzip")
        config = json.loads(run(*buildah, "inspect", "--type=image", IMAGE))["OCIv1"]["config"]
        root = run(*buildah, "mount", run(*buildah, "from", "--pull-never", IMAGE))
        for number, (cpu_flags, name) in enumerate(cpus.items()):
            seconds = check_service(root, config, folder / f"tmp-{number}", cpu_flags)
            print(f"the image, on {name}: ready in {seconds:.1f} s with prebuilt kernels")
        check_parquet(root, config, folder / "tmp-batch")
        print("the image: answers a Parquet file")


if __name__ == "__main__":
    main()
