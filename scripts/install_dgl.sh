#!/bin/sh
# Install DGL for the given Python. Its builds stop at Python 3.12, but it reaches its C++ library
# through ctypes, so an older Python's build works. Releases after 1.1.3 need an older PyTorch.
set -eu

python=${1:?usage: scripts/install_dgl.sh PYTHON}
packages=$("$python" -c 'import sysconfig; print(sysconfig.get_path("platlib"))')

"$python" -m pip install --quiet networkx psutil requests scipy tqdm
"$python" -m pip install --quiet --upgrade --no-deps --only-binary :all: --python-version 3.11 \
    --target "$packages" dgl==1.1.3
