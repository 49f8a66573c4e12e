#include "match/referee.hpp"

#include <algorithm>
#include <thread>

#include "play/swap2.hpp"

namespace noughts::match {
namespace {

class Referee {
 public:
  Referee(const Protocol& protocol, PerMark<Entrant> entrants)
      : protocol_(&protocol), entrants_(std::move(entrants)), position_(protocol.rules) {}

  PlayedGame play(const Opening& opening) && {
    for (const Move& move : opening) place(position_.turn(), move.cell);
    if (protocol_->uses_swap2) open();
    while (!game_.forfeit && position_.outcome() == Outcome::open) {
      const Mark mark = position_.turn();
      const auto cell = ask(mark, [&](Contestant& one, Clock::time_point deadline) {
        return one.move(position_, game_.moves, deadline);
      });
      if (cell) place(mark, *cell);
    }
    game_.outcome = game_.forfeit ? win_for(other(game_.forfeit->by)) : position_.outcome();
    return std::move(game_);
  }

 private:
  /// Whoever is asked to choose holds White, and may move, swap, or the first time add two stones.
  void open() {
    if (!place_all(Mark::x, ask_to_open(Mark::x), swap2::first_stones)) return;
    auto answer = ask_to_open(Mark::o);
    if (answer && answer->size() == 2) {
      if (!place_all(Mark::o, answer, 2)) return;
      swap();
      answer = ask_to_open(Mark::o);
    }
    if (!answer || !answer->empty()) {
      place_all(Mark::o, answer, 1);
    } else {
      swap();
    }
  }

  std::optional<std::vector<Cell>> ask_to_open(Mark mark) {
    return ask(mark, [&](Contestant& one, Clock::time_point deadline) {
      return one.open(game_.moves, deadline);
    });
  }

  void swap() {
    std::swap(entrants_.x, entrants_.o);
    std::swap(contestants_.x, contestants_.o);
    std::swap(rested_at_.x, rested_at_.o);
    std::swap(game_.times.x, game_.times.o);
    game_.is_swapped = !game_.is_swapped;
  }

  /// None if the program forfeits.
  template <class Question>
  auto ask(Mark mark, Question question) -> std::optional<
      typename std::invoke_result_t<Question, Contestant&, Clock::time_point>::value_type> {
    // Each starts on its own first turn, so that it cannot take the processor from the other.
    const bool is_first = !contestants_[mark];
    const Entrant& entrant = entrants_[mark];
    Protocol terms = protocol_->with_move_time(entrant.move_time);
    terms.threads = entrant.threads;
    if (is_first) contestants_[mark] = terms.start(entrant.command, terms);
    const auto allowed = (is_first ? terms.first_move_time : terms.move_time) + entrant.grace;

    std::this_thread::sleep_until(rested_at_[mark]);
    const auto start = Clock::now();
    auto answer = question(*contestants_[mark], start + allowed);
    const auto taken = Clock::now() - start;
    rested_at_[mark] = start + taken + protocol_->rest;
    if (!is_first) game_.times[mark].add({taken, taken, 1});
    if (answer && taken <= allowed) return std::move(*answer);
    game_.forfeit = {mark, answer ? Fault::late : answer.error()};
    return std::nullopt;
  }

  bool place_all(Mark by, const std::optional<std::vector<Cell>>& cells, std::size_t count) {
    if (!cells) return false;
    if (cells->size() != count) game_.forfeit = {by, Fault::unreadable};
    return !game_.forfeit &&
           std::ranges::all_of(*cells, [&](Cell cell) { return place(by, cell); });
  }

  /// A forbidden move is no forfeit: it loses by the rules.
  bool place(Mark by, Cell cell) {
    const auto illegal = position_.check(cell);
    game_.ended_in_a_foul = illegal == Illegal::forbidden;
    if (illegal && !game_.ended_in_a_foul) {
      game_.forfeit = {by, Fault::illegal};
      return false;
    }
    position_.play(cell);
    game_.moves.push_back({cell});
    return true;
  }

  const Protocol* protocol_;
  PerMark<Entrant> entrants_;
  PerMark<std::unique_ptr<Contestant>> contestants_;
  PerMark<Clock::time_point> rested_at_{};
  Position position_;
  PlayedGame game_;
};

}  // namespace

PlayedGame referee(const Protocol& protocol, const PerMark<Entrant>& entrants,
                   const Opening& opening) {
  return Referee(protocol, entrants).play(opening);
}

}  // namespace noughts::match
