#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. It installs only what is missing.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
source=$root/source
node_home=/opt/bayes-grader-node
python_home=${AUTOGRADER_PYTHON_HOME:-/opt/bayes-grader-python}
export PATH=$python_home/bin:$node_home/bin:$PATH XDG_CACHE_HOME=$source/cache DEBIAN_FRONTEND=noninteractive
chmod go-rwx "$root" "$source"

has_node() {
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)' 2>/dev/null
}

has_python() {
  "$python_home/bin/python3" -c 'import numpy, scipy, pandas, matplotlib' 2>/dev/null
}

packages=()
has_python || /usr/bin/python3 -c 'import ensurepip' 2>/dev/null || packages+=(ca-certificates python3-venv)
command -v Rscript >/dev/null || packages+=(r-base-core r-recommended)
command -v setpriv >/dev/null || packages+=(util-linux)
has_node || packages+=(ca-certificates curl)
if ((${#packages[@]})); then
  apt-get update
  apt-get install -y --no-install-recommends "${packages[@]}"
fi

# Ubuntu 22.04 packages NumPy 1.21, which lacks much that students use. Packages that apt adds stay in reach.
if ! has_python; then
  /usr/bin/python3 -m venv --system-site-packages "$python_home"
  "$python_home/bin/python3" -m pip install --upgrade --no-cache-dir --only-binary :all: numpy scipy pandas matplotlib
  chmod -R a+rX "$python_home"
fi

# Ubuntu 22.04 packages Node 12.
if ! has_node; then
  releases=https://nodejs.org/dist/latest-v22.x
  architecture=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  download=$(mktemp -d)
  cd "$download"
  curl -fsSL --retry 3 "$releases/SHASUMS256.txt" | grep -- "-linux-$architecture\.tar\.gz$" >checksum
  read -r _ archive <checksum
  curl -fsSL --retry 3 -o "$archive" "$releases/$archive"
  sha256sum --check checksum
  mkdir -p "$node_home"
  tar -xzf "$archive" -C "$node_home" --strip-components=1 --no-same-owner
  chmod -R a+rX "$node_home"
  cd /
  rm -r "$download"
  hash -r
fi

# An instructor's course is compiled with esbuild. The zip has the copy of the machine that made it.
if [[ -d $source/course ]]; then
  cd "$source"
  if ! node -e 'require("esbuild").transformSync("")' 2>/dev/null; then
    version=$(node -p 'require("./bayes-grader/package.json").dependencies.esbuild')
    rm -rf node_modules
    npm install --prefix . --no-save --no-audit --no-fund "esbuild@$version"
  fi
fi

if [[ -f $source/extra-setup.sh ]]; then
  bash -e "$source/extra-setup.sh"
fi
node "$source/bayes-grader/dist/grade.cjs" gradescope-run "$root" --prepare --python "$python_home/bin/python3"
