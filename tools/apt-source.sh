#!/usr/bin/env bash
# apt-source.sh PACKAGE FOLDER [RELEASE]: unpacks the source of a Debian package as FOLDER. RELEASE is a code name, such
# as trixie, that takes the place of the system's own.
# It needs neither root nor a deb-src line, and changes nothing in the system: apt works in a folder of its own,
# with a copy of the system's sources in which each deb is a deb-src.
set -euo pipefail

package=$1
folder=$(realpath --canonicalize-missing "$2")
own_release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
release=${3:-$own_release}
work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{sources,lists/partial,cache,download} "$(dirname "$folder")"

list='' parts=''
eval "$(apt-config shell list Dir::Etc::sourcelist/f parts Dir::Etc::sourceparts/d)"
count=0
for file in "$list" "$parts"/*.list "$parts"/*.sources; do
    [[ -r $file ]] || continue
    count=$((count + 1))
    sed -E -e '/^\s*deb-src\s/d; s/^\s*deb\s/deb-src /; s/^Types:.*/Types: deb-src/I' \
        -e "s/ ${own_release:-none}\b/ $release/g" "$file" >"$work/sources/$count.${file##*.}"
done

# The hooks that follow an update would work on the system's own caches.
cat >"$work/apt.conf" <<END
#clear APT::Update;
Dir::Etc::sourcelist "/dev/null";
Dir::Etc::sourceparts "$work/sources";
Dir::State::lists "$work/lists";
Dir::Cache "$work/cache";
APT::Sandbox::User "$(id --user --name)";
END

cd "$work/download"
# A mirror that has no sources fails the update, and need not stop the others from serving.
apt-get -qq -c "$work/apt.conf" update 2>"$work/update.log" || true
apt-get -qq -c "$work/apt.conf" source --download-only "$package" || { cat "$work/update.log" >&2; exit 1; }
# apt has checked the files against the archive's signature.
dpkg-source --no-check --no-copy --extract ./*.dsc "$work/unpacked" >/dev/null
mv --no-target-directory "$work/unpacked" "$folder"
