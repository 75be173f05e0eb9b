#include "judge/parts.h"

/* What each stand-in returns. The first is STAND_IN_ZERO. */
static string_list trivial_results(const signature *of) {
    string_list results = split_words(of->returns_nothing ? "0"
                                      : of->returns_bool  ? "0 1"
                                                          : "0 1 -1");
    for (size_t i = 0; !of->returns_nothing && i < of->parameters.length; i++) {
        strings_add(&results, of->parameters.items[i]);
        if (of->takes_characters) {
            strings_addf(&results, "PROXY_DUPLICATE(%s)",
                         of->parameters.items[i]);
        }
    }
    return results;
}

static void add_stand_in(text *to, const signature *of, size_t number,
                         const char *result, bool copies) {
    char *const *const names = of->parameters.items;
    text_addf(to, "if (proxy_choice == %zu) {\n", number);
    if (copies) {
        text_addf(to, "PROXY_COPY(%s, %s, %s);\n", names[of->output - 1],
                  names[of->input - 1],
                  of->count > 0 ? names[of->count - 1] : "1");
    }
    text_add(to, of->returns_nothing
                     ? "return;\n}\n"
                     : STRING("PROXY_RETURN(%s);\n}\n", result));
}

/* Where it has an input and an output, each result comes again with a copy. */
static void add_proxy(text *to, const char *name, size_t index,
                      const signature *of) {
    string_list results = trivial_results(of);
    const size_t stand_ins =
        results.length * (of->input > 0 && of->output > 0 ? 2 : 1);
    const short_string call =
        string_of("((proxy_type_%zu *)proxy_self.answer)(%s)", index,
                  text_string(&of->arguments));
    text_addf(to,
              "typedef __typeof__(%s) proxy_type_%zu;\nPROXY %s {\n"
              "static proxy_function proxy_self = {%zu, \"%s\", %zu, %d};\n"
              "const unsigned proxy_choice = PROXY_ENTER(&proxy_self);\n",
              name, index, of->head.chars, index, name, stand_ins,
              of->returns_bool && of->output > 0);
    if (!of->returns_nothing) {
        text_addf(to, "static __typeof__(%s) proxy_zero;\n", call.chars);
    }
    for (size_t i = 0; i < stand_ins; i++) {
        const bool copies = i >= results.length;
        add_stand_in(to, of, STAND_IN_ZERO + i,
                     results.items[copies ? i - results.length : i], copies);
    }
    text_addf(to, "%s%s;\nproxy_leave(&proxy_self, %s);\n%s}\n",
              of->returns_nothing ? "" : "__typeof__(proxy_zero) proxy_got = ",
              call.chars,
              of->returns_bool ? "proxy_got ? PROXY_TRUE : PROXY_FALSE"
                               : "PROXY_OTHER",
              of->returns_nothing ? "" : "return proxy_got;\n");
    strings_free(&results);
}

text proxies_for(const course_step *step) {
    text code = {0};
    text_add(&code,
             "#include \"" COURSE_HEADER "\"\n#include \"runtime/proxy.h\"\n");
    for (size_t i = 0; i < step->function_count; i++) {
        signature declared;
        if (signature_read(step->functions[i], &declared)) {
            add_proxy(&code, step->functions[i], i, &declared);
            signature_free(&declared);
        }
    }
    return code;
}

/* It includes no header, so one shape serves any parameters. */
text constant_answer(const course_step *step, int value) {
    text code = {0};
    for (size_t i = 0; i < step->function_count; i++) {
        text_addf(&code, "long long %s(void) { return %d; }\n",
                  step->functions[i], value);
    }
    return code;
}
