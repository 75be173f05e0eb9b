#include "debugger/trace/trace.h"

#define PARTS "harness/debugger/trace/page/"

static void add_member(text *to, const char *name, const char *string) {
    text_addf(to, "\"%s\":", name);
    json_add_string(to, string);
    text_add(to, ",");
}

static void add_moment(text *to, const recording *made, size_t index) {
    static const char *const kinds[] = {[MOMENT_CALL] = "call",
                                        [MOMENT_LINE] = "line",
                                        [MOMENT_RETURN] = "return",
                                        [MOMENT_STOP] = "stop"};
    const memory_picture *const now = &made->moments[index];
    const size_t before = index == 0 ? 0 : now[-1].printed;
    text prints = {0};
    text_add_printable(&prints, text_string(&made->prints) + before,
                       now->printed > before ? now->printed - before : 0);
    text_add(to, "{");
    add_member(to, "kind", kinds[now->kind]);
    add_member(to, "name", now->function);
    add_member(to, "words", now->words);
    add_member(to, "prints", text_string(&prints));
    text_addf(to, "\"line\":%u,\"depth\":%zu,\"gap\":%d,\"changes\":[",
              now->line, now->depth, now->follows_gap);
    for (size_t i = 0; i < now->changes.length; i++) {
        text_add(to, i == 0 ? "" : ",");
        json_add_string(to, now->changes.items[i].words);
    }
    text_addf(to, "],%s}", now->picture.chars);
    text_free(&prints);
}

static void add_data(text *to, const recording *made,
                     const debugged_source *code, const page_words *words) {
    text_add(to, "{");
    add_member(to, "title", words->title);
    add_member(to, "subject", words->subject);
    add_member(to, "facts", words->facts);
    add_member(to, "ending", words->ending);
    add_member(to, "source", text_string(source_text(code)));
    text_add(to, "\n\"pieces\":[");
    for (size_t i = 0; i < made->pieces.length; i++) {
        text_addf(to, "%s\n%s", i == 0 ? "" : ",", made->pieces.items[i]);
    }
    text_add(to, "],\n\"moments\":[");
    for (size_t i = 0; i < made->length; i++) {
        text_add(to, i == 0 ? "\n" : ",\n");
        add_moment(to, made, i);
    }
    text_add(to, "]}");
}

bool page_write(const char *file, const recording *made,
                const debugged_source *code, const page_words *words) {
    text page = {0};
    text_add(
        &page,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\">\n<title>");
    text_add_markup(&page, base_name(file));
    text_add(&page, "</title>\n<style>\n");
    bool ok = file_read(PARTS "page.css", &page);
    text_add(&page, "</style>\n");
    ok = ok && file_read(PARTS "body.html", &page);
    text_add(&page, "<script type=\"application/json\" id=\"trace\">");
    add_data(&page, made, code, words);
    text_add(&page, "</script>\n<script>\n");
    ok = ok && file_read(PARTS "values.js", &page) &&
         file_read(PARTS "memory.js", &page) &&
         file_read(PARTS "page.js", &page);
    text_add(&page, "</script>\n</html>\n");
    ok = ok && text_file_write(file, &page);
    text_free(&page);
    return ok;
}
