#include "desk.h"

size_t count_words(text sentence) {
    size_t words = 0;
    for (size_t i = 0; sentence[i] != '\0'; i++) {
        if (sentence[i] != ' ' && (i == 0 || sentence[i - 1] == ' ')) {
            words++;
        }
    }
    return words;
}
