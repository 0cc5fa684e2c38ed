// js/library/solver/core.js reads and writes the header's structs by these offsets.
#include <simplesimon.h>

#ifdef __wasm32__
static_assert(sizeof(simon_move) == 5 && sizeof(simon_options) == 40);
static_assert(offsetof(simon_options, memory_mb) == 12 && offsetof(simon_options, effort) == 32 &&
              offsetof(simon_options, explain) == 36 && offsetof(simon_options, all) == 37 &&
              offsetof(simon_options, fair) == 38);
static_assert(offsetof(simon_answer, details) == 24 && offsetof(simon_answer, moves) == 28 &&
              offsetof(simon_answer, verdict) == 36 && offsetof(simon_answer, lower_bound) == 44 &&
              offsetof(simon_answer, positions) == 48 &&
              offsetof(simon_answer, forgiveness) == 56 && offsetof(simon_answer, chance) == 64);
#endif
