#!/bin/sh
# Install spaCy's English and Chinese models for the given Python, unless they are there.
# Where `spacy download` cannot reach them, they come from conda-forge through micromamba.
set -eu

python=${1:?usage: scripts/install_spacy_models.sh PYTHON}
seconds=${SPACY_DOWNLOAD_SECONDS:-45}

has() {
    "$python" -c 'import importlib.util, sys; sys.exit(not importlib.util.find_spec(sys.argv[1]))' "$1"
}

# Python keeps the time limit, since macOS has no `timeout`.
download() {
    "$python" - "$1" "$seconds" >/dev/null 2>&1 <<'PYTHON'
import subprocess, sys
command = [sys.executable, "-m", "spacy", "download", sys.argv[1]]
subprocess.run(command, check=True, timeout=float(sys.argv[2]))
PYTHON
}

from_conda_forge() {
    if ! command -v micromamba >/dev/null; then
        echo "Could not download $1. Run: $python -m spacy download $1" >&2
        exit 1
    fi
    prefix="$scratch/env-$1"
    micromamba create --quiet --yes --no-deps --prefix "$prefix" \
        --override-channels --channel conda-forge "spacy-model-$1" >/dev/null
    packages=$("$python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
    find "$prefix" -type d \( -name "$1" -o -name "$1-*.dist-info" \) -prune \
        -exec cp -R {} "$packages/" \;
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

reachable=yes
for model in en_core_web_sm zh_core_web_sm; do
    has "$model" && continue
    echo "Installing the spaCy model $model"
    if [ "$reachable" = no ] || ! download "$model"; then
        reachable=no
        from_conda_forge "$model"
    fi
    has "$model" || { echo "$model did not install. Run: $python -m spacy download $model" >&2; exit 1; }
done

# The Chinese model's segmenter, which the conda-forge copy does not bring along.
has spacy_pkuseg || "$python" -m pip install --quiet 'spacy-pkuseg>=1,<2'
