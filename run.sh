#!/usr/bin/env bash
# Installs what is missing, builds a release in build/, and then:
#
#   ./run.sh [ARGUMENTS]        plays; the arguments go to the game
#   ./run.sh build              stops, leaving the program at build/roomfall
#   ./run.sh test [ARGUMENTS]   runs every test; the arguments go to ctest
#   ./run.sh bench [ARGUMENTS]  runs the benchmarks; the arguments go to bench/run
#
# ROOMFALL_CMAKE_OPTIONS may hold more -DNAME=VALUE options, parted by spaces.
# It never changes folder, and writes only to standard error, so the game's paths, input and output are the caller's.
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
build_dir=$root/build
# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

cached() { sed -n "s/^$1:[A-Z]*=//p" "$build_dir/CMakeCache.txt" 2>/dev/null || true; }

# Whether build/ is already set up with these -DNAME=VALUE options. Configuring again would slow every start.
configured_with() {
    [[ -f $build_dir/build.ninja || -f $build_dir/Makefile ]] || return 1
    local option
    for option in "${@#-D}"; do
        [[ $(cached "${option%%=*}") == "${option#*=}" ]] || return 1
    done
}

# build TESTS BENCH, each ON or OFF
build() {
    local more options
    read -ra more <<<"${ROOMFALL_CMAKE_OPTIONS:-}"
    options=(-DCMAKE_BUILD_TYPE=Release "-DROOMFALL_TESTS=$1" "-DROOMFALL_BENCH=$2" "${more[@]}")
    # A build/ made for this folder keeps its generator and compiler. One that was moved or copied here cannot be used.
    if [[ ! $(cached CMAKE_HOME_DIRECTORY) -ef $root ]]; then
        options+=(--fresh)
        if have ninja; then options+=(-G Ninja); fi
        if have ccache; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
    elif configured_with "${options[@]}"; then
        options=()
    fi
    if ((${#options[@]})); then cmake -S "$root" -B "$build_dir" "${options[@]}"; fi
    cmake --build "$build_dir"
} </dev/null >&2

case ${1:-} in
    build)
        (($# == 1)) || { say "build takes no arguments."; exit 2; }
        install_missing "${play_packages[@]}"
        build OFF OFF
        ;;
    test)
        install_missing "${play_packages[@]}" "${test_packages[@]}"
        build ON OFF
        exec ctest --test-dir "$build_dir" --output-on-failure --no-tests=error \
            --parallel "$CMAKE_BUILD_PARALLEL_LEVEL" "${@:2}"
        ;;
    bench)
        install_missing "${play_packages[@]}" "${bench_packages[@]}"
        build OFF ON
        exec "$root/bench/run" "${@:2}"
        ;;
    *)
        install_missing "${play_packages[@]}"
        build OFF OFF
        exec "$build_dir/roomfall" "$@"
        ;;
esac
