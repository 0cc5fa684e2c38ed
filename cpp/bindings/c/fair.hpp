// Fair play through the C header.
#pragma once

#include "bindings/c/call.hpp"

namespace patience::c {

void set_fair_hint(const Question& question, const char* board, Answer& answer);

}  // namespace patience::c
