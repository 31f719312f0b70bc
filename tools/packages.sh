# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and how to get them. run.sh and .ci/run read this file.

# Debian 12's default Boost is too old for this C++.
boost_package=libboost-dev
if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then boost_package=libboost1.81-dev; fi

common_packages=(
    cmake ninja-build dpkg-dev
    libglm-dev libstb-dev nlohmann-json3-dev libtomlplusplus-dev libfmt-dev libexpected-dev libutfcpp-dev
    fonts-manrope
)
play_packages=(
    "${common_packages[@]}" g++ pkg-config file
    libglfw3-dev python3-glad libimgui-dev libopenal-dev libcli11-dev libexif-dev libutf8proc-dev zlib1g-dev libx11-dev
    libgif-dev "${boost_package}" libssl-dev libsqlite3-dev libsodium-dev
    libxrandr2 libxi6 libxcursor1 libxinerama1
    libopengl-dev libgl-dev libegl1 libegl-mesa0 libgl1-mesa-dri fonts-dejavu-core fonts-wqy-microhei
)
web_packages=("${common_packages[@]}" emscripten python3)
windows_packages=("${common_packages[@]}" g++-mingw-w64-x86-64-posix python3-glad libcli11-dev nsis)
packing_packages=(patchelf)
test_packages=(
    "${packing_packages[@]}" openbox x11-utils x11-apps
    libgtest-dev libgmock-dev librapidcheck-dev xvfb xauth xdotool x11-xkb-utils python3 openssl
    desktop-file-utils appstream man-db bash-completion zsh fish
)
web_test_packages=(chromium chromium-driver python3-selenium xvfb xauth)
other_browser_packages=(firefox-esr webkit2gtk-driver python3-selenium xvfb xauth)
windows_test_packages=(wine wine64 xvfb xauth xdotool fonts-dejavu-core fonts-wqy-microhei)
# What GLFW's own sources need.
fallback_packages=(libxrandr-dev libxinerama-dev libxcursor-dev libxi-dev libxkbcommon-dev libwayland-dev)
bench_packages=(libbenchmark-dev blockout2 xvfb xauth xdotool python3)
ci_packages=(
    libbenchmark-dev clang clang-format clang-tidy-22 libclang-rt-dev shellcheck mypy flake8 python3-selenium debootstrap git
)

say() { printf 'roomfall: %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

installed() { [[ $(dpkg-query --show --showformat='[${db:Status-Status}]' "$1" 2>/dev/null) == *'[installed]'* ]]; }

# install_missing PACKAGE...
install_missing() {
    if ! have apt-get || ! have dpkg-query; then
        say "this system has no apt, so nothing can be installed for you. It needs the equivalents of Debian's:"
        say "  $*"
        have cmake || die "install those, then run this again."
        say "trying with what is already here."
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        installed "$package" || [[ " ${missing[*]} " == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if (($(id -u) != 0)); then
        have sudo || die "there is no sudo. As root, run: apt-get install --no-install-recommends ${missing[*]}"
        as_root=(sudo)
    fi
    say "installing ${missing[*]}"
    # The lock is often held for a while by the automatic updates of a machine that has just started.
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    # One broken source among the user's own fails the update, and need not stop the install.
    "${apt[@]}" update </dev/null >&2 || say "the package lists could not all be updated; trying anyway."
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        die "the packages could not be installed; the cause is above."
}
