#include "fair/playouts.hpp"

#include "scorpion/glance.hpp"

namespace patience::fair {
namespace {

constexpr int kFewFaceDown = 3;

constexpr int count_all(Cards cards) {
    constexpr Cards kBytes = 0x0101'0101'0101'0101;
    const Cards by_rank = count_by_rank(cards);
    return static_cast<int>((((by_rank + (by_rank >> 4)) & (15 * kBytes)) * kBytes) >> 56);
}

}  // namespace

bool Playouts::guess(const Budget& budget) {
    ++positions_;
    if (++guesses_ % 256 == 0) {
        budget.check_clock();
    }
    for (std::uint64_t left = view_.unseen().size(); left > 1; --left) {
        std::swap(order_[left - 1], order_[((mix(++state_) >> 32) * left) >> 32]);
    }
    guessed_ = view_.with(order_.data());
    return !scorpion::is_lost_at_a_glance(guessed_);
}

void Playouts::begin(int game, const Position& position, Move move) {
    games_[game] = {position, 0, game};
    games_[game].position.play(move);
    running_ |= bit(game);
    arrive(game);
}

bool Playouts::play(bool finish) {
    while (running_ != 0 && (finish || (running_ & (running_ - 1)) != 0)) {
        std::uint64_t others = running_;
        int last = take_lowest(others);
        while (others != 0) {
            const int other = take_lowest(others);
            last = games_[other].to_go > games_[last].to_go ? other : last;
        }
        if (step(games_[last])) {
            arrive(last);
        } else {
            running_ &= ~bit(last);
            finish = true;
        }
    }
    running_ = 0;
    return finish;
}

Fate Playouts::fate(int game) const {
    while (games_[game].joined != game) {
        game = games_[game].joined;
    }
    return games_[game].fate;
}

void Playouts::arrive(int number) {
    Game& game = games_[number];
    game.to_go = count_all(game.position.loose()) + (game.position.has_reserve() ? 1 : 0);
    for (std::uint64_t others = running_ & ~bit(number); others != 0;) {
        const int other = take_lowest(others);
        if (games_[other].position.loose() == game.position.loose() &&
            games_[other].position.key() == game.position.key()) {
            game.joined = other;
            running_ &= ~bit(number);
            return;
        }
    }
}

// False if the game is over.
bool Playouts::step(Game& game) {
    ++positions_;
    Position& position = game.position;
    // With so few cards face down a player hardly needs luck, and a glance hardly errs.
    const bool is_late = count_all(position.face_down()) <= kFewFaceDown;
    if (!position.has_reserve() && (is_late || game.fate == Fate::kLostEarly)) {
        if (scorpion::is_lost_at_a_glance(position)) {
            return false;
        }
        game.fate = is_late ? Fate::kWon : Fate::kLostLate;
    }
    const Choices choices = choices_in(position, weights_);
    if (game.fate == Fate::kWon || choices.size == 0) {
        return false;
    }
    position.play(choices.best());
    return true;
}

}  // namespace patience::fair
