/* An exact solver for Simple Simon and Scorpion. docs/c.md has an example.
 *
 * A board is text: the columns joined by "/", each with its buried card first, and then "|" and any
 * reserve. Spaces part the cards, a ten is T, and <JD> lies face down.
 *
 * Any number of threads may call these functions at once. Each gives an answer, never NULL, which
 * is the caller's until simon_free. */
#ifndef SIMPLESIMON_H
#define SIMPLESIMON_H

/* NOLINTBEGIN(modernize-*, performance-enum-size): this is C */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef enum { SIMON_UNKNOWN, SIMON_WINNABLE, SIMON_UNWINNABLE, SIMON_OPEN } simon_verdict;
typedef enum {
    SIMON_NOTHING,
    SIMON_POSITIONS,
    SIMON_TIME,
    SIMON_MEMORY,
    SIMON_CANCELLED
} simon_spent;
typedef enum { SIMON_SHORT, SIMON_QUICK, SIMON_SHORTEST } simon_effort;

/* `card`, such as "TH", moves with all that lies on it. Columns count from 1, and `to` is 0 where
 * a finished suit is taken off. The move that deals the reserve is all zeros. */
typedef struct {
    char card[3];
    uint8_t from;
    uint8_t to;
} simon_move;

typedef struct simon_cancel simon_cancel;

/* A member that is zero has its default. So have all, where a function is given NULL. */
typedef struct {
    const char* game;  /* "simple-simon" (the default) or "scorpion" */
    const char* rules; /* "standard" (the default), or switches joined by commas */
    const simon_cancel* cancel;
    uint32_t memory_mb;     /* by default 1024 */
    uint64_t max_positions; /* for each verdict; by default a billion */
    double timeout;         /* seconds for the whole call; by default no limit */
    simon_effort effort;
    bool explain; /* reasons are in a player's words, and `details` has `comments` and a `plan` */
    bool all;     /* a hint's `details` has `options`: the verdict on each legal move */
    bool fair; /* in Scorpion: a hint does not peek, and a drawn deal is one that such hints win */
} simon_options;

/* What does not apply is zero, or an empty text. */
typedef struct {
    const char* error; /* why there is no answer, or NULL if there is one */
    const char* name;  /* of a deal */
    const char* board;
    const char* reason;      /* why the game is lost, or what a hint's move achieves */
    const char* cards;       /* those that the reason is about, such as "7H KS" */
    const char* difficulty;  /* "easy", "medium" or "hard" */
    const char* details;     /* a JSON object with what has no member here, if there is any */
    const simon_move* moves; /* a whole win */
    size_t move_count;
    simon_verdict verdict;
    simon_spent spent; /* the budget that ran out, where the verdict is unknown */
    int lower_bound;   /* with SIMON_SHORTEST: no win has fewer moves */
    uint64_t positions;
    double forgiveness;
    double chance; /* in fair play: that following the hints wins, from 0 to 1 */
} simon_answer;

/* The `board` of a numbered deal, such as "116" or "kpat:40000". */
simon_answer* simon_deal(const char* name, const simon_options* options);
/* The `verdict`, with the `moves` of a win or the `reason` for a loss. */
simon_answer* simon_solve(const char* board, const simon_options* options);
/* As simon_solve, but playing the first move and asking again always ends in a win.
 * With `fair`, or where the board has ?? for a hidden card, it uses only what a player sees: it
 * gives one move, a `chance`, and SIMON_OPEN unless luck is proved to play no part. That answer
 * depends on `max_positions` (by default 100,000), and any other budget that runs out leaves it
 * unknown. */
simon_answer* simon_hint(const char* board, const simon_options* options);
/* The `verdict` and `chance` after some moves of Scorpion, by what a player could see. `details`
 * has `judged`: for each move its `chance`, `cost`, `luck`, `mistake`, the `best` move, and a
 * mistake's `why` with its `cards`. */
simon_answer* simon_fair_review(const char* board, const simon_move* moves, size_t count,
                                const simon_options* options);
/* The `verdict`, and for a winnable board its `forgiveness` and `difficulty`. */
simon_answer* simon_grade(const char* board, const simon_options* options);
/* The `board` after some moves, or an `error` if one is illegal. */
simon_answer* simon_play(const char* board, const simon_move* moves, size_t count,
                         const simon_options* options);
/* The `verdict` after some moves. For a loss, `details` has `moves_before` and `proved`.
 * With `explain`, `reason` says why the next move lost, and `details` also has a `better` one, and
 * how many of the `legal_moves` were `safe_moves`. */
simon_answer* simon_turning_point(const char* board, const simon_move* moves, size_t count,
                                  const simon_options* options);
/* The `name` and `board` of the first deal, from `place` on in the endless list of a seed, that is
 * "easy", "medium", "hard", "winnable" or "any". `details` has its `place`. With SIMON_QUICK a deal
 * that takes long to judge is passed over. The name is empty if a budget ran out. */
simon_answer* simon_draw(const char* difficulty, const char* seed, uint32_t place,
                         const simon_options* options);
/* The same for the winnable deal of a day, such as "2027-01-01". */
simon_answer* simon_daily_deal(const char* date, const simon_options* options);
/* The `name`, `board` and `moves` of the first puzzle, from `place` on in the endless list of a
 * seed, that has a level from 1 to 5, or any for 0. `details` has its `place`, `kind`, `goal` and
 * `level`, and a trap's `card`. */
simon_answer* simon_puzzle(const char* seed, uint32_t place, int level,
                           const simon_options* options);
void simon_free(simon_answer* answer);

/* Setting a cancel, from any thread, ends every call that was or will be given it. It must outlive
 * those calls. NULL if there is no memory. */
simon_cancel* simon_cancel_new(void);
void simon_cancel_set(simon_cancel* cancel);
void simon_cancel_free(simon_cancel* cancel);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, performance-enum-size) */

#endif
