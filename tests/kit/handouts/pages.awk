# Turns pages into a transcript: their console blocks, their "setup:" comments,
# and each block that follows the words "Save this as `NAME`:".
function type(command) {
    if (title != FILENAME) print "== " (title = FILENAME)
    print "$ " command
    is_silent = block == "```console"
}
function end_command() {
    if (is_silent) print "[silent]"
    is_silent = 0
}

{ sub(/\r$/, "") }
/^```/ && block != "" { end_command(); if (file != "") print "> END OF " file; block = file = ""; next }
/^```/ {
    if (match(prose, /Save this as `[^`]+/)) {
        file = substr(prose, RSTART + 14, RLENGTH - 14)
        type("cat > " file " << 'END OF " file "'")
    }
    block = $0; prose = ""; next
}
file != "" { print "> " $0; next }
block == "```console" && /^\$ / { end_command(); type(substr($0, 3)); next }
block == "```console" { if (is_silent && /^> /) print; else { print "| " $0; is_silent = 0 } next }
sub(/^<!-- setup: /, "") { sub(/ -->$/, ""); type($0); next }
{ prose = prose $0 " " }
