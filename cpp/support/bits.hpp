// Words as small sets, and their hashes.
#pragma once

#include <bit>
#include <cstdint>

namespace patience {

constexpr std::uint64_t bit(std::uint8_t number) { return std::uint64_t{1} << number; }
constexpr bool has(std::uint64_t set, std::uint8_t number) { return ((set >> number) & 1) != 0; }

// For a set that is not empty. Saying so spares a test.
constexpr std::uint8_t lowest(std::uint64_t set) {
#ifdef __GNUC__
    if (set == 0) {
        __builtin_unreachable();
    }
#endif
    return static_cast<std::uint8_t>(std::countr_zero(set));
}

// Removes the lowest member from a set that is not empty, and returns it.
constexpr std::uint8_t take_lowest(std::uint64_t& set) {
    const std::uint8_t number = lowest(set);
    set &= set - 1;
    return number;
}

// Spreads the bits of a word, for hash tables. Equal hashes never stand in for equal keys.
constexpr std::uint64_t mix(std::uint64_t word) {
    word *= 0x9E37'79B9'7F4A'7C15;
    word ^= word >> 32;
    word *= 0xD6E8'FEB8'6659'FD93;
    return word ^ (word >> 32);
}

}  // namespace patience
