#include "game/game.hpp"

#include <optional>
#include <stdexcept>
#include <string>

namespace patience {
namespace {

std::optional<FinishedSuit> finished_suit_in(std::string_view word, const Game& game) {
    if (word == "suits-may-stay" || word == "pysolfc" || (word == "kpat" && !game.is_scorpion())) {
        return FinishedSuit::kMayStay;
    }
    if ((word == "suits-stay" || word == "aisleriot") && game.is_scorpion()) {
        return FinishedSuit::kStays;
    }
    return std::nullopt;
}

}  // namespace

Game game_named(std::string_view family, std::string_view rules) {
    if (family != "simple-simon" && family != "scorpion") {
        throw std::invalid_argument("game must be simple-simon or scorpion");
    }
    Game game{family == "scorpion" ? Family::kScorpion : Family::kSimpleSimon};
    game.is_solvitaires = rules == "solvitaire" && !game.is_scorpion();
    if (rules == "standard" || game.is_solvitaires) {
        return game;
    }
    for (std::size_t end = 0; end != std::string_view::npos; rules.remove_prefix(end + 1)) {
        end = rules.find(',');
        const std::string_view word = rules.substr(0, end);
        if (const auto finished = finished_suit_in(word, game)) {
            if (game.finished_suit != FinishedSuit::kLeaves && game.finished_suit != *finished) {
                throw std::invalid_argument("suits-stay and suits-may-stay exclude each other");
            }
            game.finished_suit = *finished;
        } else if (word == "late-reserve" && game.is_scorpion()) {
            game.has_late_reserve = true;
        } else {
            throw std::invalid_argument(std::string(family) +
                                        " has no such switch: " + std::string(word));
        }
    }
    return game;
}

}  // namespace patience
