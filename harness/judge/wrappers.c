/* C that is written around a step's functions. Their declarations are read as
 * tokens, because the parser cannot get past a type that it was not told of. */
#include "judge/parts.h"

#define TYPE_WORDS                                                             \
    "void char short int long float double signed unsigned _Bool bool"

/* What it takes to write another function of the same type. */
typedef struct {
    const char *name;
    size_t index;           /* among the step's functions */
    text head;              /* up to the ")", with every parameter named */
    text arguments;         /* those names, as in "a, b" */
    string_list parameters; /* and one by one */
    bool returns_nothing, returns_bool, returns_pointer;
    bool takes_characters;
    /* The first parameter that points at const, the first that points at
     * anything else, and the first whole number. Each may be NULL. */
    const char *input, *output, *count;
} signature;

static short_string spelling(const char *header, const token *first,
                             const token *end) {
    return string_of("%.*s", (int)(end->offset - first->offset),
                     header + first->offset);
}

/* The first word after the type, or NULL if the parameter has no name. */
static const token *parameter_name(const token *at, const token *end) {
    bool has_type = false;
    for (; at < end && !token_among(at, "[ )"); at++) {
        if (token_is(at, "(") && !token_is(at + 1, "*")) {
            break;
        }
        if (at->kind == TOKEN_NAME && has_type) {
            return at;
        }
        has_type |= at->kind == TOKEN_NAME || token_among(at, TYPE_WORDS);
    }
    return NULL;
}

static void note_role(const token *at, const token *end, const char *name,
                      signature *read) {
    const char **role = NULL;
    bool is_const = false;
    for (; at < end; at++) {
        read->takes_characters |= token_is(at, "char");
        if (token_is(at, "(")) {
            return;
        }
        if (token_among(at, "* [")) {
            role = is_const && role != &read->output ? &read->input
                                                     : &read->output;
            is_const = false;
        } else if (role == NULL && token_among(at, "size_t int unsigned")) {
            role = &read->count;
        }
        is_const |= token_is(at, "const");
    }
    if (role != NULL && *role == NULL) {
        *role = name;
    }
}

static void read_parameter(const char *header, const token *first,
                           const token *end, signature *read) {
    const token *const name = parameter_name(first, end);
    const size_t index = read->parameters.length;
    short_string whole = spelling(header, first, end);
    if (name != NULL) {
        strings_addf(&read->parameters, "%.*s", (int)name->length,
                     header + name->offset);
    } else {
        strings_addf(&read->parameters, "parameter_%zu", index);
        whole = string_of("__typeof__(%s) parameter_%zu", whole.chars, index);
    }
    text_addf(&read->head, "%s%s", index == 0 ? "" : ", ", whole.chars);
    text_add_item(&read->arguments, ", ", read->parameters.items[index]);
    note_role(first, end, read->parameters.items[index], read);
}

/* Returns false, with nothing to free, for a function whose arguments cannot be
 * passed on, as with "...", or whose declaration is out of the ordinary. */
static bool signature_read(const char *header, const outline *declared,
                           signature *read) {
    const outline_item *const found = outline_find(declared, read->name);
    if (found == NULL || found->first == 0) {
        return false;
    }
    const token *const tokens = declared->tokens.items;
    const token *const result = &tokens[found->name - 1];
    const size_t closing = tokens[found->name + 1].partner;
    size_t first = found->name + 2;
    if (closing == 0 || token_is(&tokens[closing - 1], "...")) {
        return false;
    }
    read->returns_nothing = token_is(result, "void");
    read->returns_pointer = token_is(result, "*");
    read->returns_bool = token_among(result, "bool _Bool");
    text_add(&read->head,
             spelling(header, &tokens[found->first], &tokens[first]).chars);
    const bool takes_none = closing == first + token_is(&tokens[first], "void");
    for (size_t i = first; !takes_none && i <= closing; i++) {
        if (i == closing || token_is(&tokens[i], ",")) {
            read_parameter(header, &tokens[first], &tokens[i], read);
            first = i + 1;
        }
        i = tokens[i].partner > i ? tokens[i].partner : i;
    }
    text_add(&read->head, takes_none ? "void)" : ")");
    return true;
}

/* Calls `add` for each of the `functions` that can be wrapped. */
static void add_each(text *to, const course_step *step, uint32_t functions,
                     void (*add)(text *, const signature *)) {
    text header = source_read(COURSE_FILE);
    outline declared = outline_read(&header);
    for (size_t i = 0; i < step->function_count; i++) {
        signature read = {step->functions[i], .index = i};
        if ((functions >> i & 1) != 0 &&
            signature_read(header.chars, &declared, &read)) {
            add(to, &read);
            text_free(&read.head);
            text_free(&read.arguments);
            strings_free(&read.parameters);
        }
    }
    outline_free(&declared);
    text_free(&header);
}

/* What each stand-in returns. The first is STAND_IN_ZERO. */
static string_list trivial_results(const signature *of) {
    string_list results = split_words(of->returns_nothing ? "0"
                                      : of->returns_bool  ? "0 1"
                                                          : "0 1 -1");
    for (size_t i = 0; !of->returns_nothing && i < of->parameters.length; i++) {
        const char *const name = of->parameters.items[i];
        strings_add(&results, name);
        if (of->takes_characters) {
            strings_addf(&results, "PROXY_DUPLICATE(%s)", name);
        }
    }
    return results;
}

/* Where it has an input and an output, each result comes again with a copy. */
static void add_proxy(text *to, const signature *of) {
    string_list results = trivial_results(of);
    const size_t stand_ins =
        results.length * (of->input != NULL && of->output != NULL ? 2 : 1);
    const short_string call =
        string_of("((proxy_type_%zu *)proxy_self.answer)(%s)", of->index,
                  text_string(&of->arguments));
    text_addf(to,
              "typedef __typeof__(%s) proxy_type_%zu;\nPROXY %s {\n"
              "static proxy_function proxy_self = {%zu, \"%s\", %zu, %d};\n"
              "const unsigned proxy_choice = PROXY_ENTER(&proxy_self);\n",
              of->name, of->index, of->head.chars, of->index, of->name,
              stand_ins, of->returns_bool && of->output != NULL);
    if (!of->returns_nothing) {
        text_addf(to, "static __typeof__(%s) proxy_zero;\n", call.chars);
    }
    for (size_t i = 0; i < stand_ins; i++) {
        const size_t nth = i < results.length ? i : i - results.length;
        text_addf(to, "if (proxy_choice == %zu) {\n", STAND_IN_ZERO + i);
        if (i >= results.length) {
            text_addf(to, "PROXY_COPY(%s, %s, %s);\n", of->output, of->input,
                      of->count != NULL ? of->count : "1");
        }
        text_add(to, of->returns_nothing ? "return;\n}\n"
                                         : STRING("PROXY_RETURN(%s);\n}\n",
                                                  results.items[nth]));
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
    text code = text_of("#include \"%s\"\n#include \"runtime/proxy.h\"\n",
                        COURSE_HEADER);
    add_each(&code, step, UINT32_MAX, add_proxy);
    return code;
}

static void add_renaming(text *to, const signature *of) {
    text_addf(to, "#define %s %s_as_written\n", of->name, of->name);
}

static void add_variant(text *to, const signature *of) {
    const short_string call =
        string_of("%s_as_written(%s)", of->name, text_string(&of->arguments));
    text_addf(to, "#undef %s\n%s {\nvary_call vary_this = {0};\n", of->name,
              of->head.chars);
    for (size_t i = 0; i < of->parameters.length; i++) {
        text_addf(to, "VARY_ARGUMENT(&vary_this, %s);\n",
                  of->parameters.items[i]);
    }
    text_add(to, of->returns_bool
                     ? "if (!vary_before(&vary_this)) return false;\n"
                     : "vary_before(&vary_this);\n");
    if (of->returns_nothing) {
        text_addf(to, "%s;\nvary_after(&vary_this, false, 0);\n}\n",
                  call.chars);
        return;
    }
    text_addf(to,
              "__typeof__(%s) vary_got = %s;\n%s"
              "vary_after(&vary_this, %s, VARY_COUNT(vary_got));\n"
              "return vary_got;\n}\n",
              call.chars, call.chars,
              of->returns_pointer ? "VARY_POINTER(&vary_this, vary_got);\n"
                                  : "",
              of->returns_bool ? "!vary_got" : "false");
}

/* The student's are renamed, so their calls of each other stay as they are. */
text varied_answer(const recipe *answer, uint32_t functions, unsigned number) {
    text code = text_of("#define VARIATION %u\n", number);
    add_each(&code, answer->step, functions, add_renaming);
    text_add(&code, "#line 1\n");
    text_file_read(answer->file.chars, &code);
    text_add(&code, "\n");
    text_file_read(VARIATIONS_FILE, &code);
    text_file_read(COURSE_VARIATIONS_FILE, &code);
    add_each(&code, answer->step, functions, add_variant);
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
