#include "tutor/handouts/handouts.h"

#include <errno.h>
#include <string.h>

#define FIGURE_START "<!-- figure: "
#define CAPTION_START " | "
#define FIGURE_END " -->"

static bool draw(const char *runner, const char *arguments, const char *file,
                 text *error) {
    string_list argv = {0};
    strings_add(&argv, runner);
    strings_add_words(&argv, arguments);
    process_result ran = process_run(
        &(command){.argv = argv.items, .limits = {.cpu_seconds = 10}});

    bool ok = false;
    if (!process_succeeded(&ran) ||
        strstr(text_string(&ran.output), "<svg") == NULL) {
        const char *const said = text_string(&ran.errors);
        text_addf(error, "`%s %s` drew no SVG. %.*s", runner, arguments,
                  (int)strcspn(said, "\n"), said);
    } else if (!text_file_write(file, &ran.output)) {
        text_addf(error, "cannot write %s: %s", file, strerror(errno));
    } else {
        ok = true;
    }
    process_result_free(&ran);
    strings_free(&argv);
    return ok;
}

/* Adds to `html` the figure that `line` asks for, as `folder`/`name`. */
static bool add_figure(text *html, const char *line, const char *runner,
                       const char *folder, const char *name, text *error) {
    const char *const start = line + strlen(FIGURE_START);
    const char *const bar = strstr(start, CAPTION_START);
    const char *const end = bar == NULL ? NULL : strstr(bar + 2, FIGURE_END);
    if (end == NULL || end < bar + strlen(CAPTION_START)) {
        text_add(error, "a figure is one line, " FIGURE_START
                        "ARGUMENTS" CAPTION_START "Caption." FIGURE_END);
        return false;
    }
    const short_string arguments = string_of("%.*s", (int)(bar - start), start);
    if (!draw(runner, arguments.chars, PATH("%s/%s", folder, name), error)) {
        return false;
    }
    const char *const caption = bar + strlen(CAPTION_START);
    text_addf(html,
              "<figure><img src=\"%s\" alt=\"As captioned\">"
              "<figcaption>%.*s</figcaption></figure>\n",
              name, (int)(end - caption), caption);
    return true;
}

bool add_figures(page *into, const char *runner, const char *folder,
                 string_list *problems) {
    string_list lines = split_lines(text_string(&into->html));
    text_free(&into->html);

    unsigned number = 0;
    for (size_t i = 0; i < lines.length; i++) {
        if (!starts_with(lines.items[i], FIGURE_START)) {
            text_addf(&into->html, "%s\n", lines.items[i]);
            continue;
        }
        const short_string name =
            string_of("%s.%u.svg", into->name.chars, ++number);
        text error = {0};
        if (runner != NULL && !add_figure(&into->html, lines.items[i], runner,
                                          folder, name.chars, &error)) {
            strings_addf(problems, "%s: %s", into->source.chars, error.chars);
        }
        text_free(&error);
    }
    strings_free(&lines);
    return runner != NULL || number == 0;
}
