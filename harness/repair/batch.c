#include "repair/batch.h"

#include "repair/proposals.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct batch {
    batch_member *candidates;
    size_t count;
    known_names known;
    parsed_file parent; /* It has no tokens if there is none. */
    statement_list parents;
    string_list exported;
    string_list dispatchers; /* one for each exported function */
    text include;            /* the line that declares those, if one does */
};

/* The header's prototype, with every parameter named, and a body. */
static void add_dispatcher(const parsed_file *headers, const c_symbol *function,
                           string_list *to) {
    const c_symbol *const signature = function->type.shape;
    const file_item *const whole =
        program_item_at(headers, headers->tokens.items[function->at].offset);
    text head = {0};
    text arguments = {0};
    size_t copied = whole->first;
    for (const c_symbol *part = signature->parts; part; part = part->next) {
        program_quote(headers, copied, part->at, &head);
        text_addf(&head, " argument_%zu ", part->at);
        text_addf(&arguments, "%sargument_%zu", arguments.length ? ", " : "",
                  part->at);
        copied = part->at + (part->name[0] != '\0');
    }
    program_quote(headers, copied, whole->end - 1, &head);
    strings_addf(to, "%s {\n    %s%s_versions[watched_candidate](%s);\n}\n",
                 text_string(&head),
                 type_is(signature->type, BASE_VOID) ? "" : "return ",
                 function->name, text_string(&arguments));
    text_free(&head);
    text_free(&arguments);
}

static const piece *definition_of(const batch_member *one, size_t export) {
    for (size_t i = 0; i < one->pieces.length; i++) {
        const piece *const at = &one->pieces.items[i];
        if (at->new_name[0] != '\0' && at->export == export) {
            return at;
        }
    }
    return NULL;
}

static batch_member read_candidate(const batch *all, const text *source,
                                   c_symbol *scope, int most_errors) {
    batch_member made = {.state = CANDIDATE_UNFIT};
    if (source->length > 2 * (size_t)EDITS_MOST_BYTES ||
        all->dispatchers.length < all->exported.length) {
        return made;
    }
    parsed_file code = program_read(text_string(source), source->length, scope);
    made.misread = code.found.errors;
    made.statements = statements_in(&code);
    const bool is_variant =
        made.misread <= most_errors && all->parent.tokens.length > 0 &&
        variant_cut(&all->parent, &all->parents, &code, &made);
    if (made.misread <= most_errors && !is_variant) {
        made.pieces = pieces_cut(&code, &all->exported, &made.statements);
    }
    program_free(&code);
    bool is_fit = made.pieces.length > 0;
    for (size_t i = 0; i < all->exported.length; i++) {
        is_fit &= is_variant || definition_of(&made, i) != NULL;
    }
    made.state = is_fit ? CANDIDATE_IN : CANDIDATE_UNFIT;
    return made;
}

batch *batch_new(const text *parent, const text *candidates, size_t count,
                 const char *headers, const string_list *exported,
                 int most_errors) {
    batch *const all = must_realloc(NULL, 1, sizeof *all);
    *all = (batch){must_realloc(NULL, count, sizeof(batch_member)),
                   .count = count};
    strings_add_all(&all->exported, exported);
    if (starts_with(headers, "#include \"")) {
        text_addf(&all->include, "%.*s\n", (int)strcspn(headers, "\n"),
                  headers);
    }
    const known_names known = all->known =
        library_read(count > 0 ? text_string(candidates) : "", headers);
    if (parent != NULL) {
        all->parent =
            program_read(text_string(parent), parent->length, known.code.scope);
        all->parents = statements_in(&all->parent);
    }
    for (size_t i = 0; i < exported->length; i++) {
        const c_symbol *const found =
            scope_find(known.code.scope, exported->items[i], false);
        if (found != NULL && found->kind == SYMBOL_FUNCTION &&
            !found->is_defined) {
            add_dispatcher(&known.code, found, &all->dispatchers);
        }
    }
    for (size_t i = 0; i < count; i++) {
        all->candidates[i] =
            read_candidate(all, &candidates[i], known.code.scope, most_errors);
    }
    return all;
}

void batch_free(batch *owned) {
    for (size_t i = 0; i < owned->count; i++) {
        pieces_free(&owned->candidates[i].pieces);
        free(owned->candidates[i].statements.items);
    }
    free(owned->parents.items);
    program_free(&owned->parent);
    library_free(&owned->known);
    strings_free(&owned->exported);
    strings_free(&owned->dispatchers);
    text_free(&owned->include);
    free(owned->candidates);
    free(owned);
}

batch_member *batch_at(batch *all, size_t index) {
    return &all->candidates[index];
}

static bool uses(const batch_member *one, uint64_t hash) {
    for (size_t i = 0; i < one->pieces.length; i++) {
        if (one->pieces.items[i].hash == hash) {
            return true;
        }
    }
    return false;
}

static void add_piece(const batch *all, size_t owner, const piece *one,
                      text *to) {
    for (size_t i = 0; i < owner; i++) {
        if (all->candidates[i].state == CANDIDATE_IN &&
            uses(&all->candidates[i], one->hash)) {
            return;
        }
    }
    /* A version need not include the prototype of what it defines. */
    text_add(to, one->new_name[0] != '\0' ? text_string(&all->include) : "");
    text_addf(to, "#line %u \"" PIECE_PREFIX "%" PRIx64 "\"\n", one->line,
              one->hash);
    if (one->new_name[0] != '\0') {
        /* This holds the definition to the header's prototype. */
        text_addf(to, "static __typeof__(%s) %s;\n#line %u\n",
                  all->exported.items[one->export], one->new_name, one->line);
    }
    text_add_bytes(to, one->source.chars, one->source.length);
    text_add(to, "\n");
}

text batch_source(const batch *all) {
    text made = {0};
    bool has_any = false;
    bool has_variants = false;
    for (const batch_member *one = all->candidates;
         one < all->candidates + all->count; one++) {
        has_any |= one->state == CANDIDATE_IN;
        has_variants |=
            one->state == CANDIDATE_IN && one->varies.kind != SLOT_NONE;
    }
    text_add(&made,
             "extern unsigned watched_candidate;" REPORTS_PROTOTYPE "\n");
    if (has_variants) {
        add_parent(&all->parent, &all->parents, &all->exported, all->candidates,
                   all->count, &made);
        text_add(&made, text_string(&all->include));
    }
    for (size_t i = 0; i < all->count; i++) {
        const batch_member *const one = &all->candidates[i];
        for (size_t j = 0;
             one->state == CANDIDATE_IN && one->varies.kind == SLOT_NONE &&
             j < one->pieces.length;
             j++) {
            add_piece(all, i, &one->pieces.items[j], &made);
        }
    }
    text_add(&made, "#line 1 \"dispatchers\"\n");
    for (size_t i = 0; has_any && i < all->exported.length; i++) {
        const char *const name = all->exported.items[i];
        text_addf(&made, "static __typeof__(%s) *const %s_versions[] = {\n",
                  name, name);
        for (const batch_member *one = all->candidates;
             one < all->candidates + all->count; one++) {
            if (one->state == CANDIDATE_IN && one->varies.kind != SLOT_NONE) {
                text_addf(&made, "    %s" PARENT_SUFFIX ",\n", name);
            } else if (one->state == CANDIDATE_IN) {
                text_addf(&made, "    %s,\n", definition_of(one, i)->new_name);
            }
        }
        text_addf(&made, "};\n%s", all->dispatchers.items[i]);
    }
    return made;
}

static size_t drop_users(batch *all, const char *line) {
    size_t dropped = 0;
    for (size_t i = 0; starts_with(line, PIECE_PREFIX) && i < all->count; i++) {
        batch_member *const one = &all->candidates[i];
        if (one->state != CANDIDATE_UNFIT &&
            uses(one, strtoull(line + strlen(PIECE_PREFIX), NULL, 16))) {
            dropped += one->state == CANDIDATE_IN;
            one->state = CANDIDATE_FAILED;
            one->refused++;
        }
    }
    return dropped;
}

size_t batch_drop_failed(batch *all, const char *messages) {
    string_list lines = split_lines(messages);
    size_t dropped = 0;
    const char *blamed = "";
    for (size_t i = 0; i < lines.length; i++) {
        const char *const line = lines.items[i];
        const severity says = message_read(line).says;
        if (says == SAYS_ERROR || says == SAYS_WARNING) {
            dropped += drop_users(all, blamed);
            blamed = says == SAYS_ERROR ? line : "";
        } else if (says == SAYS_NOTE && blamed[0] != '\0' &&
                   strstr(line, "in expansion of macro") != NULL) {
            blamed = line; /* GCC puts the error in the macro, not its user. */
        }
    }
    dropped += drop_users(all, blamed);
    strings_free(&lines);
    return dropped;
}
