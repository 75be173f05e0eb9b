#!/bin/sh
# run.sh [PART...]: make portability. Each part works in a copy of the kit of its
# own, which keeps its build/ from one run to the next.
set -u
unset MAKEFLAGS MFLAGS MAKELEVEL ONLY

HERE=tests/kit/portability
LOGS=build/portability
# In the root, beyond what make setup installs there.
COMPILERS='clang libclang-rt-dev llvm gcc-12-aarch64-linux-gnu
    gcc-14-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    check:arm64 libasan8:arm64 libubsan1:arm64'

# copy_kit FOLDER
copy_kit() {
    mkdir -p "$1" &&
        find "$1" -mindepth 1 -maxdepth 1 ! -name build -exec rm -rf {} + &&
        cp -pR .vscode Makefile README.md handouts harness include solutions tests "$1" &&
        rm -rf "$1/tests/hidden" &&
        cp -pR harness/course/stubs "$1/exercises"
}

# in_root FOLDER COMMAND...: unlike chroot, this leaves the grader its namespaces.
in_root() {
    folder=$1
    shift
    bwrap --bind "$DEBIAN_ROOT" / --dev-bind /dev /dev --bind /proc /proc \
        --ro-bind-try /etc/resolv.conf /etc/resolv.conf --cap-add ALL \
        --die-with-parent --chdir "$folder" \
        env -i PATH=/usr/sbin:/usr/bin HOME=/root DEBIAN_FRONTEND=noninteractive \
        ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}

bootstrap() {
    # shellcheck disable=SC2016 # It is apt that expands this.
    mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' \
        'Origin: Debian' 'Label: Debian' | head -n 1)}
    if [ -z "$mirror" ]; then
        echo "apt knows no Debian mirror. Run apt-get update, or add DEBIAN_MIRROR=URL."
        return 1
    fi
    mkdir -p "$DEBIAN_ROOT" &&
        debootstrap --variant=minbase trixie "$DEBIAN_ROOT" "$mirror"
}

# shellcheck disable=SC2086 # The words of $COMPILERS are the packages.
prepare_root() {
    if [ "$(id -u)" != 0 ]; then
        echo "Only root can make and enter a Debian root: sudo make portability"
        return 1
    fi
    eval "$(apt-config shell http_proxy Acquire::http::Proxy)"
    export http_proxy
    # debootstrap removes its own folder last of all.
    if [ ! -e "$DEBIAN_ROOT/etc/debian_version" ] || [ -d "$DEBIAN_ROOT/debootstrap" ]; then
        bootstrap || return
    fi
    in_root / dpkg-query -W make $COMPILERS > /dev/null 2>&1 || {
        in_root / dpkg --add-architecture arm64 && in_root / apt-get -qq update &&
            in_root / apt-get -qq install -y --no-install-recommends make $COMPILERS
    }
}

# on_debian COPY SCRIPT COMPILER
on_debian() {
    prepare_root && copy_kit "$DEBIAN_ROOT/kits/$1" &&
        in_root "/kits/$1" make setup FOR='run grader' &&
        in_root "/kits/$1" sh "$HERE/$2" "$3"
}

# with_gdb VERSION: conda-forge's, with none of the programs that come beside it.
with_gdb() {
    prefix=$PWD/$LOGS/gdb$1
    [ -x "$prefix/bin/gdb" ] ||
        micromamba create -y -q -p "$prefix" -c conda-forge "gdb=$1" || return
    mkdir -p "$prefix/alone" && ln -sf ../bin/gdb "$prefix/alone" &&
        PATH=$prefix/alone:$PATH make check ONLY=trace/
}

run_part() {
    case $1 in
    gcc | clang) on_debian "$1" debian.sh "$1" ;;
    arm)
        on_debian arm12 arm.sh aarch64-linux-gnu-gcc-12 &&
            on_debian arm14 arm.sh aarch64-linux-gnu-gcc-14
        ;;
    gdb) for version in 12 14 15 16 17 18; do with_gdb $version || return; done ;;
    golly) make ci-extras ;;
    macos) copy_kit "$LOGS/macos" && (cd "$LOGS/macos" && sh "$HERE/macos.sh") ;;
    *) echo "ONLY takes gcc, clang, arm, gdb, golly or macos." && false ;;
    esac
}

[ $# -gt 0 ] || set -- gcc clang arm gdb golly macos
mkdir -p "$LOGS"
passed=0
failed=0
skipped=0
for part; do
    log=$LOGS/$part.log
    case $part in macos) tool=zig ;; gdb) tool=micromamba ;; *) tool='make' ;; esac
    if ! command -v $tool > /dev/null; then
        echo "skip $part: $tool is not on the PATH"
        skipped=$((skipped + 1))
    elif echo "...  $part, into $log" && run_part "$part" > "$log" 2>&1; then
        echo "ok   $part"
        passed=$((passed + 1))
    else
        tail -n 20 "$log"
        echo "FAIL $part"
        failed=$((failed + 1))
    fi
done
echo "$passed passed, $failed failed, $skipped skipped"
[ "$failed" = 0 ] && [ "$passed" != 0 ]
