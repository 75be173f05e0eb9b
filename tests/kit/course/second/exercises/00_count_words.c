#include "desk.h"

size_t count_words(text sentence) {
    TODO(sentence);
}
