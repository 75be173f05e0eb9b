#!/bin/sh
# What setup.sh does where there is no apt: it tries for each of the named Debian
# packages, and prints the command that installs those that are missing. It fails
# if one is, unless that is only in $EXTRA_PACKAGES.
set -eu

has() {
    command -v "$1" > /dev/null 2>&1
}

compiles() {
    echo 'int main(void) { return 0; }' | "$@" -x c - -o "$trial"
}

# $CC and $PKG_CONFIG may be several words.
# shellcheck disable=SC2086
passes() {
    subject=${1#*:}
    case $subject in
    cc) subject=${CC:-cc} ;;
    pkg-config) subject=${PKG_CONFIG:-pkg-config} ;;
    esac
    case $1 in
    program:*) has "${subject%% *}" ;;
    library:*) ${PKG_CONFIG:-pkg-config} --exists "$subject" ;;
    header:*) compiles ${CC:-cc} -include "$subject" ;;
    sanitizers:*)
        compiles $subject -fsanitize=address,undefined -include sanitizer/asan_interface.h
        ;;
    folder:*) [ -d "$subject" ] ;;
    esac > /dev/null 2>&1
}

say() {
    echo "$*" | fold -s -w 80 | sed 's/ $//'
}

# The column of packages.txt. Homebrew on Linux is not the system's own.
if [ "$(uname)" = Darwin ]; then column=7 install='brew install'
elif has dnf; then column=3 install='sudo dnf install'
elif has pacman; then column=4 install='sudo pacman -S --needed'
elif has zypper; then column=5 install='sudo zypper install'
elif has apk; then column=6 install='sudo apk add'
else column=1 install="(with your package manager; these are Debian's names)"
fi

trial=$(mktemp "${TMPDIR:-/tmp}/setup.XXXXXX")
trap 'rm -f "$trial"' EXIT
names=
unpackaged=
lacks_tools=false
status=0
for package in "$@" ${EXTRA_PACKAGES:-}; do
    rows=$(tr -d '\r' < harness/make/packages.txt |
        awk -v package="$package" -v column=$column \
            '$1 == package && !(column == 1 && $3 == ".") { print $2 "=" $column }')
    for row in ${rows:-"program:$package=-"}; do
        name=${row#*=}
        if [ "$name" = . ] || passes "${row%=*}"; then continue; fi
        case " $* " in *" $package "*) status=1 ;; esac
        case "$name:$names " in
        -:*) unpackaged="$unpackaged $package" ;;
        tools:*) lacks_tools=true ;;
        *" $name "*) ;;
        *) names="$names $name" ;;
        esac
    done
done

if [ -n "$names" ] || $lacks_tools; then
    if [ $status = 0 ]; then
        say "Going on without$names. $WITHOUT_EXTRAS To install it later:"
    else
        echo "Some packages are missing. Install them with this, then try again:"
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
        status=1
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
exit $status
