#!/usr/bin/env bash
# bare-debian.sh RELEASE FOLDER COMMAND: runs a shell command in a minimal Debian, such as trixie, in a copy of this
# checkout. The system is made in FOLDER unless it is there already. It needs debootstrap, and root or sudo.
set -euo pipefail

if ((EUID != 0)); then exec sudo "$0" "$@"; fi
release=$1
system=$(realpath --canonicalize-missing "$2")
checkout=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/..

if [[ ! -e $system/etc/apt/apt.conf.d/90-bare ]]; then
    debootstrap --variant=minbase "$release" "$system" >/dev/null
    # Nothing in it has to outlast a power cut.
    echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/90-bare"
    echo 'Acquire::Languages "none"; Dpkg::Use-Pty "0";' >"$system/etc/apt/apt.conf.d/90-bare"
fi
mkdir -p "$system/roomfall"
git -c safe.directory='*' -C "$checkout" ls-files -z --cached --others --exclude-standard |
    tar --directory "$checkout" --null --files-from - --ignore-failed-read --create |
    tar --directory "$system/roomfall" --extract

# The mounts and the processes end with the command. Without `exit`, its last program would become process 1, to
# which Xvfb never says that it is ready.
# shellcheck disable=SC2016
exec unshare --mount --pid --fork --kill-child --mount-proc="$system/proc" sh -ec '
    mount --rbind /dev "$1/dev"
    exec chroot "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 bash -ec "cd /roomfall; $2; exit"' \
    - "$system" "$3"
