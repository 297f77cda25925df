#!/usr/bin/env bash
# Installs pytest, Inspect and promptfoo into a folder, and starts none of them. It needs Linux on x64, Python 3.11 or
# later, and Node 22.22 or later first on the PATH. Run it again after changing a pin.
set -euo pipefail
mkdir -p "${1:?Give the folder to install into.}"
target="$(cd "$1" && pwd)"
cd "$(dirname "$0")"

install_python() {
  [ -x "$target/uv/bin/uv" ] || { python3 -m venv "$target/uv" && "$target/uv/bin/pip" install -q uv==0.13.15; }
  python3 -m venv --without-pip "$target/python"
  "$target/uv/bin/uv" pip sync -q --python "$target/python/bin/python" requirements.txt
}

# promptfoo's optional dependencies are very large. It needs only its database's binding, which package.json names.
install_node() {
  mkdir -p "$target/node/bin"
  ln -sf "$(node -p process.execPath)" "$target/node/bin/node"
  cmp -s package-lock.json "$target/node/installed.json" && return
  cp package.json package-lock.json "$target/node"
  npm ci --prefix "$target/node" --omit=optional --ignore-scripts --no-audit --no-fund --loglevel=error
  cp package-lock.json "$target/node/installed.json"
}

install_python &
python=$!
install_node
wait "$python"
