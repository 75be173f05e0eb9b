#include "score/rubric.h"

#include <string.h>
#include <strings.h>

/* English, French, Spanish, Portuguese, Italian, German, Dutch and the
 * Scandinavian ones. A name that begins a longer one needs no entry. */
static const char *const names[] = {
    "january janvier enero janeiro gennaio januari jänner",
    "february février fevrier febrero fevereiro febbraio februari",
    "march mars marzo março märz maerz mrz maart mrt marts",
    "april avril abril aprile",
    "mayo maio maggio mei maj",
    "june juin junio junho giugno",
    "july juillet julio julho luglio",
    "augustus augusti août aout agosto",
    "september septembre septiembre setiembre setembro settembre",
    "october octobre octubre outubro ottobre oktober",
    "november novembre noviembre novembro",
    "december décembre decembre diciembre dezembro dicembre dezember desember"};

int month_named(const char *word) {
    const size_t length = strlen(word);
    int found = 0;
    for (int month = 1; month <= 12 && length >= 3; month++) {
        for (const char *at = names[month - 1]; at != NULL;
             at = strchr(at, ' ')) {
            at += *at == ' ';
            if (strncasecmp(at, word, length) == 0 && found != month) {
                found = found == 0 ? month : -1;
            }
        }
    }
    return found > 0 ? found : 0;
}
