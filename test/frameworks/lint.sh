#!/usr/bin/env bash
# Lints the host of `python` agents, the Python and Go agents and the benchmarks' Python, given the folder that install.sh filled. The Java
# agent is linted as it is compiled.
set -euo pipefail
bin="$(cd "${1:?Give the folder that install.sh filled.}" && pwd)/python/bin"
cd "$(dirname "$0")"

host=../../src/agents/python_host.py
"$bin/ruff" check --no-cache --config python/ruff.toml --target-version py39 "$host"
"$bin/ruff" check --no-cache --config python/ruff.toml ../../scripts/bench/model
"$bin/ruff" check --no-cache python
"$bin/ruff" format --no-cache --config python/ruff.toml --diff python "$host" ../../scripts/bench/model
"$bin/mypy" --strict --cache-dir /dev/null "$host"
diff go/main.go <(gofmt go/main.go)
# With the flags of install.sh, the client is not compiled again.
go vet -C go -gcflags='all=-N -l -dwarf=false' .
