#!/bin/sh
# Installs those of the named Debian packages that are missing. Where it cannot, as
# without apt, it prints the command that would, and fails. It does the same for
# $EXTRA_PACKAGES, but does not fail for want of them.
# shellcheck disable=SC2086 # $CC, $PKG_CONFIG and the lists are several words.
set -eu

has() { command -v "$1" > /dev/null 2>&1; }
say() { echo "$*" | fold -s -w 80 | sed 's/ $//'; }
compiles() { echo 'int main(void) { return 0; }' | "$@" -x c - -o "$trial"; }

# A package for another architecture is of no use to this one's compiler.
is_installed() {
    dpkg-query -W -f '${Status} ${Architecture}\n' "$1" |
        grep -Eq " ok installed( all| $native)?\$"
}

# Whether this machine passes a test of packages.txt.
passes() {
    subject=${1#*:}
    case $1 in
    program:cc | sanitizers:cc) subject=${CC:-cc} ;;
    program:pkg-config) subject=${PKG_CONFIG:-pkg-config} ;;
    esac
    case $1 in
    package:*) is_installed "$subject" ;;
    program:*) has "${subject%% *}" ;;
    library:*) ${PKG_CONFIG:-pkg-config} --exists "$subject" ;;
    header:*) compiles ${CC:-cc} -include "$subject" ;;
    sanitizers:*) compiles $subject -fsanitize=address,undefined -include sanitizer/asan_interface.h ;;
    folder:*) [ -d "$subject" ] ;;
    esac > /dev/null 2>&1
}

# The column of packages.txt, or 0 for apt. Homebrew on Linux is not the system's own.
if has apt-get && has dpkg-query; then
    column=0 install='sudo apt-get update && sudo apt-get install'
    native=$(dpkg --print-architecture 2> /dev/null) || true
elif [ "$(uname)" = Darwin ]; then column=7 install='brew install'
elif has dnf; then column=3 install='sudo dnf install'
elif has pacman; then column=4 install='sudo pacman -S --needed'
elif has zypper; then column=5 install='sudo zypper install'
elif has apk; then column=6 install='sudo apk add'
else column=1 install="(with your package manager; these are Debian's names)"
fi

trial=$(mktemp "${TMPDIR:-/tmp}/setup.XXXXXX")
trap 'rm -f "$trial"' EXIT
names='' needed='' unpackaged='' lacks_tools=false
for package in "$@" ${EXTRA_PACKAGES:-}; do
    rows=package:$package=$package
    [ $column = 0 ] || rows=$(tr -d '\r' < harness/make/packages.txt |
        awk -v package="$package" -v column=$column \
            '$1 == package && !(column == 1 && $3 == ".") { print $2 "=" $column }')
    for row in ${rows:-"program:$package=-"}; do
        name=${row#*=}
        if [ "$name" = . ] || passes "${row%=*}"; then continue; fi
        case " $* " in *" $package "*) needed="$needed $package" ;; esac
        case "$name:$names " in
        -:*) unpackaged="$unpackaged $package" ;;
        tools:*) lacks_tools=true ;;
        *" $name "*) ;;
        *) names="$names $name" ;;
        esac
    done
done

apt() {
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Dpkg::Use-Pty=0 \
        -o DPkg::Lock::Timeout=120 "$@" > /dev/null
}

# Ends the script if it installs them all, and otherwise sets $obstacle.
install_by_apt() {
    as_root=
    if [ "$(id -u)" != 0 ]; then
        has sudo || { obstacle='Some packages are missing, and there is no sudo here.'; return; }
        # Without a terminal, nobody could type the password.
        if [ -t 0 ]; then as_root=sudo; else as_root="sudo -n"; fi
    fi
    say "Installing with ${as_root:+sudo }apt-get:$names"
    $as_root true || { obstacle="That takes an administrator's rights."; return; }
    apt update || true # One unreachable source need not stop the install.
    if apt install -y --no-install-recommends $names; then exit 0; fi
    obstacle='That did not work.'
    if [ -n "$needed" ] && [ "$needed" != "$names" ] &&
        apt install -y --no-install-recommends $needed; then
        names=${names#"$needed"} needed=
    fi
}

obstacle='Some packages are missing.'
if [ -n "$names" ] || $lacks_tools; then
    [ $column != 0 ] || install_by_apt
    if [ -n "$needed" ]; then
        say "$obstacle To install them, run this or ask an administrator to:"
    else
        say "Going on without$names. make test works without it, but shows no values" \
            "at a crash. To install it later:"
    fi
    ! $lacks_tools || echo "  xcode-select --install"
    [ -z "$names" ] || echo "  $install$names" | tr , ' '
fi
if [ $column = 7 ]; then
    [ -z "$names" ] || has brew || say "That needs Homebrew, which is not installed."
    case $names in *pkgconf*) ;; *ncurses* | *zlib*)
        say "Then add that package's lib/pkgconfig folder to PKG_CONFIG_PATH."
        ;;
    esac
    [ -z "$unpackaged" ] ||
        say "Homebrew has nothing for$unpackaged, so this goal needs Linux." \
            "The dev container will do: see handouts/tutor.md."
    case " $* " in *" gdb "*)
        say "This goal needs gdb, which the kit cannot use on macOS." \
            "The dev container has it: see handouts/tutor.md."
        needed=gdb
        ;;
    esac
elif [ -n "$unpackaged" ]; then
    say "The kit knows no package here for what Debian calls$unpackaged." \
        "Search your package manager (on Arch, the AUR), or build from source."
fi
if [ $column = 4 ] && [ -z "${DEBUGINFOD_URLS:-}" ] && ! valgrind -q true 2> /dev/null; then
    say "On Arch, Valgrind needs DEBUGINFOD_URLS. A new login sets it, as does:"
    echo "  . /etc/profile.d/debuginfod.sh"
fi
[ -z "$needed" ]
