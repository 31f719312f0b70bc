#!/usr/bin/env bash
# Installs what is missing, builds a release in build/, and then:
#
#   ./run.sh [ARGUMENTS]        plays; the arguments go to the game
#   ./run.sh build              stops, leaving the programs at build/roomfall and build/roomfall-server
#   ./run.sh serve [ARGUMENTS]  builds the web page too, and hosts online play; the arguments go to the server
#   ./run.sh test [ARGUMENTS]   runs every test; the arguments go to ctest
#   ./run.sh bench [ARGUMENTS]  runs the benchmarks; the arguments go to bench/run
#   ./run.sh package            makes a .deb and a tarball, and a .deb of the server, in build/
#   ./run.sh windows            cross-builds a zip and an installer for Windows, in build-windows/
#   ./run.sh web [--no-serve]   builds the web page into build-web/ instead, and serves it on localhost
#
# ROOMFALL_CMAKE_OPTIONS may hold more -DNAME=VALUE options, parted by spaces.
# It never changes folder, and writes only to standard error, so the game's paths, input and output are the caller's.
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
build_dir=$root/build
cmake_command=(cmake)
target=all
# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

cached() { sed -n "s/^$1:[A-Z]*=//p" "$build_dir/CMakeCache.txt" 2>/dev/null || true; }

# Whether the build folder is already set up with these -DNAME=VALUE options. Configuring again would slow every start.
configured_with() {
    [[ -f $build_dir/build.ninja || -f $build_dir/Makefile ]] || return 1
    local option
    for option in "${@#-D}"; do
        [[ $(cached "${option%%=*}") == "${option#*=}" ]] || return 1
    done
}

# build -DNAME=VALUE..., with `cmake_command` to configure, and `target` to build
build() {
    local more options
    read -ra more <<<"${ROOMFALL_CMAKE_OPTIONS:-}"
    options=("$@" "${more[@]}")
    # A build folder made for this one keeps its generator and compiler. One that was moved or copied cannot be used.
    if [[ ! $(cached CMAKE_HOME_DIRECTORY) -ef $root ]]; then
        options+=(--fresh)
        if have ninja; then options+=(-G Ninja); fi
        if have ccache; then options+=(-DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache); fi
    elif configured_with "${options[@]}"; then
        options=()
    fi
    if ((${#options[@]})); then "${cmake_command[@]}" -S "$root" -B "$build_dir" "${options[@]}"; fi
    cmake --build "$build_dir" --target "$target"
} </dev/null >&2

# build_desktop TESTS BENCH, each ON or OFF
build_desktop() { build -DCMAKE_BUILD_TYPE=Release "-DROOMFALL_TESTS=$1" "-DROOMFALL_BENCH=$2"; }

# The work is done in build-wasm/, so that build-web/ holds only what is to be served.
build_web() {
    have emcmake || die "Emscripten's emcmake is not on the PATH."
    local build_dir=$root/build-wasm cmake_command=(emcmake cmake)
    # Debian's Emscripten needs Debian's modules, which another Node.js does not look for.
    export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
    build -DCMAKE_BUILD_TYPE=MinSizeRel "-DROOMFALL_SITE=$root/build-web"
}

build_windows() {
    local build_dir=$root/build-windows cmake_command=(cmake --toolchain "$root/cmake/mingw.cmake")
    build -DCMAKE_BUILD_TYPE=Release -DROOMFALL_TESTS=OFF
    cmake --build "$build_dir" --target windows_packages >&2
    say "made" "$build_dir"/roomfall-*-windows*
}

takes_no_arguments() { (($# == 1)) || { say "$1 takes no arguments."; exit 2; }; }

case ${1:-} in
    build)
        takes_no_arguments "$@"
        install_missing "${play_packages[@]}"
        build_desktop OFF OFF
        ;;
    serve)
        install_missing "${play_packages[@]}"
        target=roomfall-server build_desktop OFF OFF
        # Otherwise the page is another, or is not wanted.
        if [[ ! " $* " =~ \ (--site|--help|-h|--version|players|remove-[a-z]+|bar|unbar|backup)[\ =] ]]; then
            (install_missing "${web_packages[@]}" && build_web) || say "the web page could not be built; serving anyway."
        fi
        exec "$build_dir/roomfall-server" "${@:2}"
        ;;
    test)
        install_missing "${play_packages[@]}" "${test_packages[@]}"
        build_desktop ON OFF
        exec ctest --test-dir "$build_dir" --output-on-failure --no-tests=error \
            --parallel "$CMAKE_BUILD_PARALLEL_LEVEL" "${@:2}"
        ;;
    bench)
        install_missing "${play_packages[@]}" "${bench_packages[@]}"
        build_desktop OFF ON
        if [[ " $* " == *" page "* ]]; then
            install_missing "${web_packages[@]}" "${web_test_packages[@]}"
            build_web
        fi
        exec "$root/bench/run" "${@:2}"
        ;;
    package)
        takes_no_arguments "$@"
        install_missing "${play_packages[@]}" "${packing_packages[@]}"
        build_desktop OFF OFF
        cpack --config "$build_dir/CPackConfig.cmake" -G "DEB;TGZ" -B "$build_dir" >&2
        cpack --config "$build_dir/packaging/server/CPackConfig.cmake" -B "$build_dir" >&2
        ;;
    windows)
        takes_no_arguments "$@"
        install_missing "${windows_packages[@]}"
        build_windows
        ;;
    web)
        [[ $* == web || $* == "web --no-serve" ]] || { say "web takes only --no-serve."; exit 2; }
        install_missing "${web_packages[@]}"
        build_web
        (($# == 2)) || exec python3 "$root/tools/serve.py" "$root/build-web"
        ;;
    *)
        install_missing "${play_packages[@]}"
        build_desktop OFF OFF
        exec "$build_dir/roomfall" "$@"
        ;;
esac
