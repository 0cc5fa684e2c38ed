#include "fair/playouts.hpp"

#include "scorpion/glance.hpp"

namespace patience::fair {

bool Playouts::guess(const Budget& budget) {
    ++positions_;
    if (++guesses_ % 256 == 0) {
        budget.check_clock();
    }
    for (std::uint64_t left = view_.unseen().size(); left > 1; --left) {
        std::swap(order_[left - 1], order_[((mix(++state_) >> 32) * left) >> 32]);
    }
    salt_ = mix(++state_);
    guessed_ = view_.with(order_.data());
    return !scorpion::is_lost_at_a_glance(guessed_);
}

Fate Playouts::play_out(Position position, Move move) {
    constexpr std::uint64_t kFateBits = 3;
    std::array<std::uint64_t, kLongestGame> passed;
    std::size_t length = 0;
    Fate fate = Fate::kLostEarly;
    for (position.play(move); length < kLongestGame; ++positions_) {
        const std::uint64_t hash = (position.key().hash() ^ salt_) & ~kFateBits;
        const std::uint64_t known = fates_[(hash >> 2) % kRemembered] ^ hash;
        const bool is_dealt = !position.has_reserve();
        if (is_dealt && fate == Fate::kLostEarly) {
            if (scorpion::is_lost_at_a_glance(position)) {
                break;
            }
            fate = Fate::kLostLate;
        }
        if (known <= kFateBits) {
            fate = std::max(fate, static_cast<Fate>(known));
            break;
        }
        passed[length++] = hash;
        // By now a player hardly needs luck, and a glance hardly errs.
        if (is_dealt && std::popcount(position.face_down()) <= 2) {
            fate = scorpion::is_lost_at_a_glance(position) ? fate : Fate::kWon;
            break;
        }
        const Choices choices = choices_in(position, weights_);
        if (choices.size == 0) {
            break;
        }
        position.play(choices.best());
    }
    for (const std::uint64_t hash : std::span(passed).first(length)) {
        fates_[(hash >> 2) % kRemembered] = hash | static_cast<std::uint64_t>(fate);
    }
    return fate;
}

}  // namespace patience::fair
