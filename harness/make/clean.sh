#!/bin/sh
# Removes build/, but for what no command could make again: a folder of grades
# that holds the staff's decisions, and any sheet that we did not write.

decisions() {
    find "$1" \( -name record.json -o -iname '*.tsv' -o -iname '*.xlsx' -o \
        -iname '*.csv' ! -name grades.csv ! -name term.csv \) \
        ! -path '*/tests/kit/*' 2> /dev/null
}

sweep() {
    if [ -L "$1" ] || [ -z "$(decisions "$1")" ]; then
        rm -rf "$1"
    elif [ ! -d "$1" ] || [ -e "$1/adjustments.csv" ] || [ -d "$1/kept" ]; then
        echo "Kept $1, which may hold the staff's decisions."
    else
        for entry in "$1"/* "$1"/.[!.]*; do
            sweep "$entry" || return
        done
    fi
}

sweep build
