/* Strings, files and processes: what any of the kit's programs needs. */
#ifndef BASE_H
#define BASE_H

#include "base/cache.h"
#include "base/digest.h"
#include "base/draft.h"
#include "base/encoding.h"
#include "base/files.h"
#include "base/markup.h"
#include "base/options.h"
#include "base/pool.h"
#include "base/process.h"
#include "base/random.h"
#include "base/scratch.h"
#include "base/text.h"

#endif
