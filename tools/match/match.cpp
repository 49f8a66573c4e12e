#include "match/match.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "records/names.hpp"
#include "records/notation.hpp"

namespace noughts::match {
namespace {

constexpr int most_forfeits_in_a_row = 20;

const char* words_for(Fault fault) {
  switch (fault) {
    case Fault::late: return "was late";
    case Fault::gone: return "ended without an answer";
    case Fault::unreadable: return "answered with something other than a move";
    case Fault::illegal: break;
  }
  return "made an illegal move";
}

double milliseconds(Clock::duration time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

}  // namespace

std::string Match::play_game() {
  const Mark first_mark = tally_.games() % 2 == 0 ? Mark::x : Mark::o;
  PerMark<Entrant> entrants;
  entrants[first_mark] = ours_;
  entrants[other(first_mark)] = peer_;
  const PlayedGame game = referee(
      protocol_, entrants, opening_for(tally_.games() / 2, openings_, size_of(protocol_.rules)));
  const Mark our_mark = game.is_swapped ? other(first_mark) : first_mark;

  std::string line = fmt::format("Game {} as {}: ", tally_.games() + 1, mark_label(our_mark));
  forfeits_in_a_row_ = game.forfeit ? forfeits_in_a_row_ + 1 : 0;
  if (game.forfeit) {
    const bool is_ours = game.forfeit->by == our_mark;
    line += fmt::format("{} {} on move {}; ", is_ours ? "ours" : "the peer",
                        words_for(game.forfeit->fault), game.moves.size() + 1);
    if (forfeits_in_a_row_ == most_forfeits_in_a_row) {
      throw std::runtime_error(
          line + fmt::format("giving up after {} forfeits in a row", most_forfeits_in_a_row));
    }
    ++(is_ours ? our_forfeits_ : peers_forfeits_);
    if (!is_ours) return line + "to be played again";
  }
  count(game, our_mark);
  return line + describe(tally_) + (test_ ? "; " + test_->progress() : "");
}

void Match::count(const PlayedGame& game, Mark our_mark) {
  tally_.add(game.outcome, our_mark);
  openers_tally_.add(game.outcome, game.is_swapped ? Mark::o : Mark::x);
  if (game.ended_in_a_foul) ++(our_mark == Mark::x ? our_fouls_ : peers_fouls_);
  distinct_.insert(format_position(Mark::x, game.moves));
  our_time_.add(game.times[our_mark]);
  peers_time_.add(game.times[other(our_mark)]);
  pair_.add(game.outcome, our_mark);
  if (pair_.games() < 2) return;
  if (test_) test_->add_pair(2 * pair_.score());
  pair_ = {};
}

std::string Match::summary() const {
  std::string more = fmt::format("Whoever placed the first stone: {}\n", describe(openers_tally_));
  if (may_foul(Position(protocol_.rules)))
    more += fmt::format("Forbidden moves: ours {}, the peer's {}\n", our_fouls_, peers_fouls_);
  if (test_) more += fmt::format("SPRT {}\n", test_->conclusion());
  return fmt::format(
             "Score: {}\n"
             "Games: {}, of which {} distinct\n"
             "Forfeits: ours {}, counted as losses; the peer's {}, played again\n"
             "Slowest move after the first: ours {:.1f} ms, the peer's {:.1f} ms\n"
             "Mean move after the first: ours {:.1f} ms, the peer's {:.1f} ms\n",
             describe(tally_), tally_.games(), distinct_.size(), our_forfeits_, peers_forfeits_,
             milliseconds(our_time_.slowest), milliseconds(peers_time_.slowest),
             milliseconds(our_time_.mean()), milliseconds(peers_time_.mean())) +
         more;
}

}  // namespace noughts::match
