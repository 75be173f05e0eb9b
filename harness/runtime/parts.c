/* The parts that make, lend and write. Those that shrink are in shrink.c. */
#include "runtime/attempt.h"

#include <ctype.h>
#include <string.h>

static uint64_t random_state;

void random_seed(uint64_t seed) {
    random_state = seed;
}

size_t random_below(size_t bound) {
    return (size_t)(random_next(&random_state) % bound);
}

int *random_ints(size_t length, int least, int most) {
    const size_t choices = (size_t)((int64_t)most - least) + 1;
    int *const items = arena_new(length, sizeof *items);
    for (size_t i = 0; i < length; i++) {
        items[i] = (int)(least + (int64_t)random_below(choices));
    }
    return items;
}

char *random_string(size_t length, const char *alphabet) {
    char *const string = arena_new(length + 1, 1);
    for (size_t i = 0; i < length; i++) {
        string[i] = alphabet[random_below(strlen(alphabet))];
    }
    return string;
}

char *lend_string(const char *string) {
    return arena_copy(string, strlen(string) + 1, 1);
}

void free_returned(void *block) {
    watched_free(block);
}

bool is_live_block(const void *address, size_t size) {
    const address_range block = allocations_find(address);
    return address != NULL && block.start == (uintptr_t)address &&
           block.end - block.start >= size;
}

const model_diagnosis model_changed_input = {
    "changed-input", "It changed its input. What is const belongs to the "
                     "caller, who needs it as it was."};

void check_unchanged(model_answer *got, const void *lent, const void *original,
                     size_t size) {
    if (size > 0 && memcmp(lent, original, size) != 0) {
        got->complaint = &model_changed_input;
    }
}

void write_format(model_text *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(to, format, arguments);
    va_end(arguments);
}

void write_number(model_text *to, const char *before, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    text_add(to, before);
    text_add_bytes(to, &digits[first], sizeof digits - first);
}

void write_signed(model_text *to, const char *before, int64_t number) {
    text_add(to, before);
    write_number(to, number < 0 ? "-" : "",
                 number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void write_ints(model_text *to, const int *items, size_t length) {
    text_add(to, "[");
    for (size_t i = 0; i < length; i++) {
        write_signed(to, i == 0 ? "" : " ", items[i]);
    }
    text_add(to, "]");
}

void write_bytes(model_text *to, const char *bytes, size_t length) {
    text_add(to, "\"");
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        if (byte == '\n' || byte == '\0') {
            text_add(to, byte == '\n' ? "\\n" : "\\0");
        } else if (isprint(byte) && byte != '\\') {
            text_add_bytes(to, &byte, 1);
        } else {
            text_addf(to, "\\x%02x", byte);
        }
    }
    text_add(to, "\"");
}

void write_string(model_text *to, const char *string) {
    if (string == NULL) {
        text_add(to, "NULL");
    } else {
        write_bytes(to, string, strlen(string));
    }
}
