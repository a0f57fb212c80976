#!/usr/bin/env bash
# Installs the last commit from a wheel and from a git URL, each into a new environment outside the
# checkout, and runs a short benchmark and an outside plugin there.
# The environments borrow their dependencies from $PYTHON, so torch is not fetched again.
set -euo pipefail

repo=$(cd "$(dirname "$0")/.." && pwd)
python=${PYTHON:-$repo/.venv/bin/python}
packages='import sysconfig; print(sysconfig.get_path("purelib"))'
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset PYTHONPATH

git clone --quiet "$repo" source
"$python" -m pip wheel --quiet --no-deps --wheel-dir wheels ./source ./source/examples/number_link
rm -rf source

check() (
    echo "== From $2"
    "$python" -m venv --without-pip "$1"
    cd "$1"
    pip=("$python" -m pip --python bin/python --quiet)
    "${pip[@]}" install --no-deps "$2" "$work"/wheels/text2sql_number_link-*.whl
    # A folder named in a .pth file has its own .pth files ignored, and so its editable installs.
    "$python" -c "$packages" > "$(bin/python -c "$packages")/borrowed.pth"
    bin/python -c 'import sys, text2sql.conf; assert text2sql.conf.__file__.startswith(sys.prefix)'

    bin/python -c 'import sqlite3; sqlite3.connect("shop.db").execute("CREATE TABLE t (age INT)")'
    bin/text2sql graph shop.db "Who is 40?" encoder=rat_numbers | grep '"40" -> t.age  number_link'
    bin/text2sql benchmark 'encoders=[none,rat_numbers]' data=demo run_dir=compared \
        width=64 train.max_steps="${STEPS:-30}" train.batch_size=8 predict.beam=1
    checkpoint=$(dirname "$(grep -rl --include=checkpoint.json number_link compared)")
    bin/text2sql predict checkpoint="$checkpoint" data=demo predict.beam=1

    "${pip[@]}" uninstall --yes text2sql-number-link
    if bin/text2sql predict checkpoint="$checkpoint" data=demo 2> refused.txt; then exit 1; fi
    grep "needs the relation 'number_link'" refused.txt
)

check wheel "$work"/wheels/text2sql-*.whl
check git "git+file://$repo"
echo "Both installs work."
