/* Grades a deal, and plays it by its hints: hints 116, or hints 5 scorpion. */
#include <simplesimon.h>
#include <stdio.h>

int main(int argc, char** argv) {
    const simon_options options = {.game = argc > 2 ? argv[2] : NULL, .timeout = 10};
    simon_answer* table = simon_deal(argc > 1 ? argv[1] : "116", &options);
    if (table->error) {
        fprintf(stderr, "%s\n", table->error);
        simon_free(table);
        return 2;
    }

    simon_answer* grade = simon_grade(table->board, &options);
    if (grade->verdict == SIMON_WINNABLE) {
        printf("This deal is %s.\n", grade->difficulty);
    }
    simon_free(grade);

    simon_answer* hint = simon_hint(table->board, &options);
    while (hint->move_count > 0) {
        const simon_move move = hint->moves[0];
        if (move.from == 0) {
            printf("Deal the reserve. %s\n", hint->reason);
        } else {
            printf("%s from column %d to column %d. %s\n", move.card, move.from, move.to,
                   hint->reason);
        }
        simon_answer* next = simon_play(table->board, &move, 1, &options);
        simon_free(table);
        simon_free(hint);
        table = next;
        hint = simon_hint(table->board, &options);
    }
    puts(hint->reason); /* that the game is won, or why it is lost */
    simon_free(hint);
    simon_free(table);
    return 0;
}
