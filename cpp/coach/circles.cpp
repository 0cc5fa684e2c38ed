#include "coach/circles.hpp"

#include <list>
#include <utility>

namespace patience::coach {
namespace {

// The tables that wins pass through before their first move that cannot be undone.
class Maze {
public:
    Maze(const Table& start, std::vector<Move> win, const WinFrom& win_from)
        : win_from_(win_from), disorder_(start.disorder()) {
        places_.push_back({start, std::move(win), {}});
    }

    std::vector<Move> way_out() {
        Place& start = places_.front();
        if (leads_out(start)) {
            return std::move(start.win);
        }
        std::vector<Step> steps = steps_from(start);
        for (bool is_shorter = true; std::exchange(is_shorter, false);) {
            for (const auto& [from, move, to] : steps) {
                if (!to->way.empty() &&
                    (from->way.empty() || to->way.size() + 1 < from->way.size())) {
                    from->way = to->way;
                    from->way.insert(from->way.begin(), move);
                    is_shorter = true;
                }
            }
        }
        return std::move(start.way.empty() ? start.win : start.way);
    }

private:
    struct Place {
        Table table;
        std::vector<Move> win;
        std::vector<Move> way;  // the shortest win that the steps offer
        bool is_followed = false;
    };
    struct Step {
        Place* from;
        Move move;
        Place* to;
    };

    // Where a move leads. Null if that is out of the maze.
    Place* after(const Place& place, Move move) {
        const Table next = place.table.after(move);
        if (next.disorder() != disorder_) {
            return nullptr;
        }
        const auto known = std::ranges::find(places_, next, &Place::table);
        return known != places_.end() ? &*known
                                      : &places_.emplace_back(Place{next, win_from_(next), {}});
    }

    // Whether first moves alone lead out. If a budget has ended, that has to be hoped.
    bool leads_out(const Place& first) {
        const Place* place = &first;
        for (std::size_t moves = 0; moves <= places_.size(); ++moves) {
            if (place == nullptr || place->win.empty()) {
                return true;
            }
            place = after(*place, place->win[0]);
        }
        return false;
    }

    // The steps of the start's win, of the wins of the places that those pass, and so on. A place
    // that leads out by itself is left to do so.
    std::vector<Step> steps_from(Place& start) {
        std::vector<Step> steps;
        for (std::vector<Place*> waiting{&start}; !waiting.empty();) {
            Place* here = waiting.back();
            waiting.pop_back();
            if (std::exchange(here->is_followed, true)) {
                continue;
            }
            const std::vector<Move>& win = here->win;
            for (auto move = win.begin(); !leads_out(*here); ++move) {
                Place* next = after(*here, *move);
                if (next == nullptr) {
                    if (here->way.empty() || win.end() - move < std::ssize(here->way)) {
                        here->way.assign(move, win.end());
                    }
                    break;
                }
                steps.push_back({here, *move, next});
                waiting.push_back(here = next);
            }
            if (leads_out(*here)) {
                here->way = here->win;
            }
        }
        return steps;
    }

    const WinFrom& win_from_;
    int disorder_;
    std::list<Place> places_;
};

}  // namespace

std::vector<Move> line_to_follow(const Table& table, std::vector<Move> win,
                                 const WinFrom& win_from) {
    return Maze(table, std::move(win), win_from).way_out();
}

}  // namespace patience::coach
