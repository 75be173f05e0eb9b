# The arguments are the makefiles, the names of the options, the file of steps,
# and then each goal and NAME=value that was typed. If one of those is wrong, this
# says so, offers the command that was meant, and exits with 3.

function least(a, b) { return a < b ? a : b }

# The letters to add, drop, change or swap with a neighbour, to make a into b.
function distance(a, b,    d, i, j, same) {
    for (i = 0; i <= length(a); i++) d[i, 0] = i
    for (j = 0; j <= length(b); j++) d[0, j] = j
    for (i = 1; i <= length(a); i++) {
        for (j = 1; j <= length(b); j++) {
            same = substr(a, i, 1) == substr(b, j, 1)
            d[i, j] = least(least(d[i - 1, j], d[i, j - 1]) + 1, d[i - 1, j - 1] + !same)
            if (i > 1 && j > 1 && substr(a, i - 1, 2) == substr(b, j, 1) substr(b, j - 1, 1))
                d[i, j] = least(d[i, j], d[i - 2, j - 2] + 1)
        }
    }
    return d[length(a), length(b)]
}

function plain(word) {
    word = tolower(word)
    gsub(/[-_]/, "", word)
    gsub(/our/, "or", word)
    return word
}

# The closest of the blank-separated names, or "" if none is close.
function nearest(word, names,    list, count, i, best, most, apart) {
    word = plain(word)
    most = length(word) < 3 ? 0 : length(word) < 7 ? 1 : 2
    count = split(names, list, " ")
    for (i = 1; i <= count; i++) {
        apart = distance(word, plain(list[i]))
        if (apart <= most) {
            best = list[i]
            most = apart - 1
        }
    }
    return best
}

function add_words(text, set,    list, i) {
    for (i = split(text, list, /[^-A-Za-z0-9_]+/); i > 0; i--) set[list[i]] = 1
}

# Every goal is phony, or in a list of goals. Only those in the help are offered.
function read_rules(file,    line, more, words) {
    while ((getline line < file) > 0) {
        while (sub(/\\\r?$/, "", line) && (getline more < file) > 0) line = line more
        if (split(line, words, " ") > 2 && words[1] == "##") commands = commands " " words[3]
        if (line ~ /^\.PHONY:|^[A-Z_]*GOALS *[:+]?=/) add_words(line, is_goal)
        if (line ~ /^[A-Z_]+ *[:+?]?=/) is_variable[words[1]] = 1
    }
    close(file)
}

function read_steps(file,    line, words) {
    while ((getline line < file) > 0) {
        if (split(line, words, " ") > 2 && words[2] == "@step") {
            step_called[plain(words[3])] = step_called[plain(substr(words[3], 4))] = \
                substr(words[3], 1, 2)
        }
    }
}

# "NN" for NN, stepNN, STEP:NN, name or exercises/NN_name.c.
function step_in(word) {
    sub(/.*\//, "", word)
    sub(/(_test)?\.[co]$/, "", word)
    word = plain(word)
    sub(/^step:?/, "", word)
    return word ~ /^[0-9]+$/ ? word : word in step_called ? step_called[word] : ""
}

function shell_word(value,    parts, count, i) {
    if (value !~ /[^-+,.\/:@_A-Za-z0-9]/) return value
    count = split(value, parts, "'")
    value = parts[1]
    for (i = 2; i <= count; i++) value = value "'\\''" parts[i]
    return "'" value "'"
}

function complain(sentence) {
    if (complaint == "") complaint = sentence
}

function set_option(name, value) {
    if (!(name in value_of)) option_order = option_order " " name
    value_of[name] = value
}

function take_stray_value(name, value, word) {
    complain("make takes \"" word "\" for another command. An option is written NAME=value.")
    set_option(name, value)
}

function take_variable(name, value,    meant) {
    if (!(name in is_variable)) {
        meant = toupper(name) in is_variable && index(" " options " " TOOL_NAMES " ", \
            " " toupper(name) " ") ? toupper(name) : nearest(name, options)
    }
    if (meant != "") complain("There is no option " name ".")
    set_option(meant != "" ? meant : name, value)
}

function take_goal(word, meant) {
    if (word != meant) complain("There is no command \"" word "\".")
    goals = goals " " meant
}

# Returns how many of the two words it has used.
function take_word(word, next_word,    joined, head) {
    joined = word "-" next_word
    head = word
    sub(/[-_]?[0-9]+$/, "", head)
    if (word in is_goal || word ~ /^(build\/|bench-)/) {
        take_goal(word, word)
    } else if (next_word != "" && nearest(joined, commands) ~ /-/) {
        take_goal(word " " next_word, nearest(joined, commands))
        return 2
    } else if (goals != "" && tolower(word) ~ /^(all|anyway)$/) {
        take_stray_value(toupper(word), 1, word)
    } else if (next_word != "" && index(" " options " ", " " toupper(word) " ")) {
        take_stray_value(toupper(word), next_word, word)
        return 2
    } else if (take_course_word(word)) {
        return 1
    } else if (goals ~ / (update|new-step)$/) {
        head = goals ~ /update$/ ? "KIT" : "NAME"
        if (head in value_of) complain(head " takes one word. A name with a blank goes in quotes.")
        take_stray_value(head, (head in value_of ? value_of[head] " " : "") word, word)
    } else if (step_in(word) != "") {
        take_stray_value("STEP", step_in(word), word)
    } else if (head != word && head in is_goal) {
        take_goal(word, head)
        set_option("STEP", substr(word, match(word, /[0-9]+$/)))
    } else if (nearest(word, commands) != "") {
        take_goal(word, nearest(word, commands))
    } else {
        complaint = "There is no command \"" word "\"."
        is_hopeless = 1
    }
    return 1
}

function meant_command(    names, count, i, line) {
    line = "make" (goals == "" ? " test" : goals)
    count = split(option_order, names, " ")
    for (i = 1; i <= count; i++) line = line " " names[i] "=" shell_word(value_of[names[i]])
    return line
}

BEGIN {
    # Others that differ from these by a letter are real: LFLAGS, FC.
    TOOL_NAMES = "CC CFLAGS CPPFLAGS LDFLAGS PKG_CONFIG NO_COLOR"
    commands = "help"
    options = ARGV[2]
    add_words(options " " TOOL_NAMES, is_variable)
    count = split(ARGV[1], files, " ")
    for (i = 1; i <= count; i++) read_rules(files[i])
    read_steps(ARGV[3])

    for (i = 4; i < ARGC; i++) {
        at = index(ARGV[i], "=")
        if (at > 0) take_variable(substr(ARGV[i], 1, at - 1), substr(ARGV[i], at + 1))
        else typed[++typed_count] = ARGV[i]
    }
    for (i = 1; i <= typed_count; i += used) used = take_word(typed[i], typed[i + 1])
    if (complaint == "") exit 0
    print complaint
    print is_hopeless ? "To list the commands: make help" : "Did you mean: " meant_command()
    exit 3
}
