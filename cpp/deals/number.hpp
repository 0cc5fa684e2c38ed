// The number of a deal. PySolFC's have up to 20 digits, which is more than 64 bits hold.
#pragma once

#include <bit>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace patience::deals {

struct DealNumber {
    std::uint64_t low = 0;
    std::uint32_t high = 0;

    // Throws std::invalid_argument for anything but 1 to 20 digits.
    static DealNumber parse(std::string_view digits) {
        if (digits.empty() || digits.size() > 20 ||
            digits.find_first_not_of("0123456789") != std::string_view::npos) {
            throw std::invalid_argument("a deal's number has 1 to 20 digits");
        }
        DealNumber number;
        for (const char digit : digits) {
            const std::uint64_t first = ((number.low & 0xFFFF'FFFF) * 10) + (digit - '0');
            const std::uint64_t second = ((number.low >> 32) * 10) + (first >> 32);
            number = {(second << 32) | (first & 0xFFFF'FFFF),
                      (number.high * 10) + static_cast<std::uint32_t>(second >> 32)};
        }
        return number;
    }

    [[nodiscard]] DealNumber plus(std::uint64_t more) const {
        return {low + more, high + (low + more < low ? 1 : 0)};
    }
    [[nodiscard]] int bit_width() const {
        return static_cast<int>(high == 0 ? std::bit_width(low) : 64 + std::bit_width(high));
    }
    [[nodiscard]] bool is_below(std::uint64_t bound) const { return high == 0 && low < bound; }
};

}  // namespace patience::deals
