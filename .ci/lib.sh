# Sourced by every CI script. It stops the script at the first failure and moves to the top of the checkout.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

jobs=${JOBS:-$(nproc)}
work=$PWD/build-ci
build=$work/release
mkdir -p "$work"

# What the library promises to compile under.
strict_flags=(-std=c++20 -Iinclude -Wall -Wextra -Wconversion -Wshadow -pedantic -Werror -fno-exceptions -fno-rtti)

# Where the larger test data is, nothing may be left out.
if [[ -d ${HOPSTONE_SHARED:-../shared} ]]; then
    export HOPSTONE_REQUIRE_SHARED=1
fi
export CMAKE_GENERATOR=Ninja
if command -v ccache >/dev/null; then
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
fi

# need_apt PACKAGE...: installs those Debian packages that are missing.
need_apt() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 -o Acquire::Retries=3)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    echo "Installing ${missing[*]}"
    if [[ -z $(find "$work/apt-updated" -mmin -60 2>/dev/null) ]]; then
        "${apt[@]}" update && touch "$work/apt-updated"
    fi
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# leave_out REASON: ends a step that this machine cannot run. The summary says so.
left_out=77
leave_out() {
    echo "$1" >&2
    [[ -z ${HOPSTONE_REQUIRE_SHARED:-} ]] || exit 1
    exit $left_out
}

# need_conda NAME PACKAGE...: installs conda-forge packages in the folder $conda_prefix, and puts its programs on PATH.
need_conda() {
    conda_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/hopstone-ci/$1
    shift
    if [[ $(cat "$conda_prefix/.packages" 2>/dev/null) != "$*" ]]; then
        command -v micromamba >/dev/null || leave_out "micromamba is needed to install $*"
        echo "Installing $*"
        rm -rf "$conda_prefix"
        micromamba create -q -y -p "$conda_prefix" --override-channels -c conda-forge "$@" >/dev/null
        echo "$*" >"$conda_prefix/.packages"
    fi
    export PATH=$conda_prefix/bin:$PATH
}

# need_python: Python with all that builds, tests and lints the package.
need_python() {
    need_conda python python=3.11 pip nanobind scikit-build-core numpy gymnasium pytest mypy ruff
}

# install_package FOLDER SOURCE: the Python package. With the compiler, the flags and the relative paths of $build, ccache
# has the games already.
install_package() {
    CXX=c++ CMAKE_BUILD_PARALLEL_LEVEL=$jobs pip install --quiet --root-user-action=ignore --no-index --no-deps \
        --no-build-isolation -C build-dir=../../build-ci/python -C cmake.define.HOPSTONE_WERROR=ON --target "$1" "$2"
}

# sources PATTERN...: the files of the project that match, for `xargs -0`. Frozen ones are never formatted or linted.
sources() {
    git ls-files -z "$@" ':(exclude,glob)tests/compat/*/**'
}

# include_all_headers: prints a source that includes every public header.
include_all_headers() {
    (cd include && find hopstone -name '*.hpp' -not -path '*/detail/*' -printf '#include <%p>\n' | sort)
}

# configure_build [OPTION...]: sets up $build, which the steps share.
configure_build() {
    cmake -S . -B "$build" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DHOPSTONE_TESTS=ON -DHOPSTONE_WERROR=ON "$@"
}

# test_rules NAME OPTION...: builds and runs the tests of rules, games and records with another toolchain, in $work/NAME.
test_rules() {
    cmake -DBUILD_DIR="$work/$1" -DJOBS="$jobs" -DAREA=core,rules,typed,play,record -P tests/run.cmake -- -DHOPSTONE_WERROR=ON "${@:2}"
}

# spawn COMMAND...: runs a command or function in the background, as soon as fewer than $jobs are running.
spawned=()
spawn() {
    while (($(jobs -pr | wc -l) >= jobs)); do sleep 0.05; done
    "$@" &
    spawned+=($!)
}

# wait_for_all: waits for all that was spawned, and fails if any of it did.
wait_for_all() {
    local pid status=0
    for pid in "${spawned[@]}"; do
        wait "$pid" || status=1
    done
    spawned=()
    return $status
}

# run_steps FOLDER [NAME...]: runs the scripts NN-NAME of a folder, or all of them. One failure does not hide the next.
run_steps() {
    local folder=$1 name step steps=() started verdict summary=() status=0
    shift
    for name in "${@:-*}"; do
        for step in "$folder"/[0-9][0-9]-$name; do
            [[ -f $step ]] || { echo "There is no step $step" >&2; return 2; }
            steps+=("$step")
        done
    done
    for step in "${steps[@]}"; do
        echo "=== $step"
        started=$SECONDS
        verdict=ok
        bash "$step" </dev/null || if (($? == left_out)); then verdict="LEFT OUT"; else verdict=FAILED status=1; fi
        summary+=("$(printf '%-8s %4d s  %s' "$verdict" $((SECONDS - started)) "$step")")
    done
    [[ -n ${HOPSTONE_REQUIRE_SHARED:-} ]] ||
        summary+=("LEFT OUT the larger tables and records (docs/reference/contributing.md)")
    printf '%s\n' "=== Summary, $SECONDS s" "${summary[@]}"
    return $status
}
