// Writes the `details` of an answer.
#pragma once

#include <string>

#include "game/words.hpp"

namespace patience::c {

// Members or items, with commas between them. The core's texts need no escapes.
class Json {
public:
    static std::string quoted(std::string_view text) { return '"' + std::string(text) + '"'; }

    Json& add(std::string_view item) {
        text_.append(text_.empty() ? "" : ",").append(item);
        return *this;
    }
    Json& set(std::string_view key, std::string_view value) {
        add(quoted(key)).text_.append(":").append(value);
        return *this;
    }
    Json& set(std::string_view key, std::int64_t number) {
        return set(key, std::to_string(number));
    }
    Json& say(std::string_view key, std::string_view text) { return set(key, quoted(text)); }

    [[nodiscard]] std::string object() const { return "{" + text_ + "}"; }
    [[nodiscard]] std::string array() const { return "[" + text_ + "]"; }

private:
    std::string text_;
};

// The members of a move, as in `solve --json`.
inline Json json_of(Move move) {
    if (move == kDealReserve) {
        return Json().set("reserve", "true");
    }
    return Json()
        .say("card", code_of(move.card))
        .set("from", move.source + 1)
        .set("to", move.target == kFoundations ? 0 : move.target + 1);
}

}  // namespace patience::c
