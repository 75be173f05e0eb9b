#include "repair/batch.h"

#include "repair/proposals.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const c_symbol *prototype_of(const batch *all, const char *name) {
    const c_symbol *const found =
        scope_find(all->known.code.scope, name, false);
    return found != NULL && found->kind == SYMBOL_FUNCTION && !found->is_defined
               ? found
               : NULL;
}

static const piece *definition_of(const batch_member *one, const char *export) {
    for (size_t i = 0; i < one->piece_count; i++) {
        if (one->pieces[i].export == export) {
            return &one->pieces[i];
        }
    }
    return NULL;
}

static batch_member read_member(const batch *all, const text *source) {
    parsed_file code = program_read(text_string(source), source->length,
                                    all->known.code.scope);
    batch_member made = {.misread = code.found.errors,
                         .statements = statements_in(&code)};
    if (made.misread <= all->most_misread && !variant_cut(all, &code, &made)) {
        pieces_cut(all, &code, &made);
    }
    program_free(&code);
    bool is_fit = made.piece_count > 0;
    for (size_t i = 0; i < all->exported->length; i++) {
        const char *const name = all->exported->items[i];
        is_fit &= prototype_of(all, name) != NULL &&
                  (made.varies.kind != SLOT_NONE || definition_of(&made, name));
    }
    made.state = is_fit ? CANDIDATE_IN : CANDIDATE_UNFIT;
    return made;
}

void batch_add(batch *to, const text *source) {
    if (to->count == 0) {
        to->known = library_read(text_string(source), to->headers);
    }
    if (to->count == 0 && to->parent_code != NULL) {
        to->parent =
            program_read(text_string(to->parent_code), to->parent_code->length,
                         to->known.code.scope);
        to->parents = statements_in(&to->parent);
    }
    const batch_member made = source->length > 2 * (size_t)EDITS_MOST_BYTES
                                  ? (batch_member){.state = CANDIDATE_UNFIT}
                                  : read_member(to, source);
    APPEND(to->members, to->count, made);
    to->count_in += made.state == CANDIDATE_IN;
}

void batch_free(batch *owned) {
    for (size_t i = 0; i < owned->count; i++) {
        const batch_member *const one = &owned->members[i];
        for (size_t k = 0; k < one->piece_count; k++) {
            text_free(&one->pieces[k].source);
        }
        free(one->pieces);
        free(one->statements.items);
    }
    free(owned->members);
    free(owned->parents.items);
    program_free(&owned->parent);
    library_free(&owned->known);
}

static bool uses(const batch_member *one, uint64_t hash) {
    for (size_t i = 0; i < one->piece_count; i++) {
        if (one->pieces[i].hash == hash) {
            return true;
        }
    }
    return false;
}

/* The line that declares the exported functions, if there is one. */
static void add_include(const batch *all, text *to) {
    if (starts_with(all->headers, "#include \"")) {
        text_addf(to, "%.*s\n", (int)strcspn(all->headers, "\n"), all->headers);
    }
}

static void add_piece(const batch *all, size_t owner, const piece *one,
                      text *to) {
    for (size_t i = 0; i < owner; i++) {
        if (all->members[i].state == CANDIDATE_IN &&
            uses(&all->members[i], one->hash)) {
            return;
        }
    }
    if (one->export != NULL) {
        add_include(all, to); /* The version itself need not. */
    }
    text_addf(to, "#line %u \"" PIECE_PREFIX "%" PRIx64 "\"\n", one->line,
              one->hash);
    if (one->export != NULL) {
        /* This holds the definition to the header's prototype. */
        text_addf(to, "static __typeof__(%s) %s_%" PRIx64 ";\n#line %u\n",
                  one->export, one->export, one->hash, one->line);
    }
    text_add_bytes(to, one->source.chars, one->source.length);
    text_add(to, "\n");
}

static void add_versions(const batch *all, const char *name, text *to) {
    text_addf(to, "static __typeof__(%s) *const %s_versions[] = {\n", name,
              name);
    for (size_t i = 0; i < all->count; i++) {
        const batch_member *const one = &all->members[i];
        if (one->state == CANDIDATE_IN && one->varies.kind != SLOT_NONE) {
            text_addf(to, "    %s" PARENT_SUFFIX ",\n", name);
        } else if (one->state == CANDIDATE_IN) {
            text_addf(to, "    %s_%" PRIx64 ",\n", name,
                      definition_of(one, name)->hash);
        }
    }
    text_add(to, "};\n");
}

/* The header's prototype, with every parameter named, and a body. */
static void add_dispatcher(const parsed_file *headers, const c_symbol *function,
                           text *to) {
    const c_symbol *const signature = function->type.shape;
    const file_item *const whole =
        program_item_at(headers, headers->tokens.items[function->at].offset);
    text arguments = {0};
    size_t copied = whole->first;
    for (const c_symbol *part = signature->parts; part; part = part->next) {
        program_quote(headers, copied, part->at, to);
        text_addf(to, " argument_%zu ", part->at);
        text_add_item(&arguments, ", ", STRING("argument_%zu", part->at));
        copied = part->at + (part->name[0] != '\0');
    }
    program_quote(headers, copied, whole->end - 1, to);
    text_addf(to, " {\n    %s%s_versions[watched_candidate](%s);\n}\n",
              type_is(signature->type, BASE_VOID) ? "" : "return ",
              function->name, text_string(&arguments));
    text_free(&arguments);
}

text batch_source(const batch *all) {
    text made =
        text_of("extern unsigned watched_candidate;%s\n", REPORTS_PROTOTYPE);
    bool has_variants = false;
    for (size_t i = 0; i < all->count; i++) {
        has_variants |= all->members[i].state == CANDIDATE_IN &&
                        all->members[i].varies.kind != SLOT_NONE;
    }
    if (has_variants) {
        add_parent(all, &made);
        add_include(all, &made);
    }
    for (size_t i = 0; i < all->count; i++) {
        const batch_member *const one = &all->members[i];
        const bool is_copy =
            one->state == CANDIDATE_IN && one->varies.kind == SLOT_NONE;
        for (size_t k = 0; is_copy && k < one->piece_count; k++) {
            add_piece(all, i, &one->pieces[k], &made);
        }
    }
    text_add(&made, "#line 1 \"dispatchers\"\n");
    for (size_t i = 0; all->count_in > 0 && i < all->exported->length; i++) {
        const char *const name = all->exported->items[i];
        add_versions(all, name, &made);
        add_dispatcher(&all->known.code, prototype_of(all, name), &made);
    }
    return made;
}

static void drop_users(batch *all, const char *line) {
    for (size_t i = 0; starts_with(line, PIECE_PREFIX) && i < all->count; i++) {
        batch_member *const one = &all->members[i];
        if (one->state != CANDIDATE_UNFIT &&
            uses(one, strtoull(line + strlen(PIECE_PREFIX), NULL, 16))) {
            all->count_in -= one->state == CANDIDATE_IN;
            one->state = CANDIDATE_FAILED;
            one->refused++;
        }
    }
}

size_t batch_drop_failed(batch *all, const char *messages) {
    string_list lines = split_lines(messages);
    const size_t before = all->count_in;
    const char *blamed = "";
    for (size_t i = 0; i < lines.length; i++) {
        const char *const line = lines.items[i];
        const severity says = message_read(line).says;
        if (says == SAYS_ERROR || says == SAYS_WARNING) {
            drop_users(all, blamed);
            blamed = says == SAYS_ERROR ? line : "";
        } else if (says == SAYS_NOTE && blamed[0] != '\0' &&
                   strstr(line, "in expansion of macro") != NULL) {
            blamed = line; /* GCC puts the error in the macro, not its user. */
        }
    }
    drop_users(all, blamed);
    strings_free(&lines);
    return before - all->count_in;
}
