// A priority queue for small whole priorities.
#pragma once

#include <array>

#include "support/bits.hpp"
#include "support/memory.hpp"

namespace patience {

// One stack for each priority: the lowest priority comes out first, and of those the newest item.
template <class T>
class Queue {
public:
    static constexpr int kPriorities = 64 * 64;

    explicit Queue(Memory& memory) : links_(memory) {}  // NOLINT(*-member-init): see firsts_

    [[nodiscard]] bool empty() const { return used_words_ == 0; }
    [[nodiscard]] int lowest() const {
        const int word = std::countr_zero(used_words_);
        return (64 * word) + std::countr_zero(used_[word]);
    }

    void push(int priority, T item) {
        const auto at = static_cast<unsigned>(std::clamp(priority, 0, kPriorities - 1));
        firsts_[at] = links_.push({has(used_[at / 64], at % 64) ? firsts_[at] : kLast, item});
        used_[at / 64] |= bit(at % 64);
        used_words_ |= bit(at / 64);
    }

    T pop() {
        const auto at = static_cast<unsigned>(lowest());
        const Link link = links_[firsts_[at]];
        firsts_[at] = link.next;
        used_[at / 64] &= ~(static_cast<std::uint64_t>(link.next == kLast) << (at % 64));
        used_words_ &= ~(static_cast<std::uint64_t>(used_[at / 64] == 0) << (at / 64));
        return link.item;
    }

private:
    static constexpr std::uint32_t kLast = ~std::uint32_t{0};
    struct Link {
        std::uint32_t next;
        T item;
    };

    Buffer<Link> links_;
    std::uint64_t used_words_ = 0;
    std::array<std::uint64_t, kPriorities / 64> used_{};
    std::array<std::uint32_t, kPriorities> firsts_;  // meaningful only where used_ says so
};

// Costs are relative to the start of a search, and mostly fall from there.
constexpr int priority_of(int cost) { return cost + (Queue<int>::kPriorities * 3 / 4); }

}  // namespace patience
