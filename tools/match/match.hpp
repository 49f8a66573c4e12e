#pragma once

#include <set>
#include <string>

#include "match/referee.hpp"
#include "match/sprt.hpp"
#include "match/tally.hpp"

namespace noughts::match {

/// Games between our program and a peer, who take turns to begin. A game that ours forfeits is
/// lost. One that the peer forfeits says nothing about strength, and is played again.
class Match {
 public:
  Match(Protocol protocol, Entrant ours, Entrant peer, std::vector<Opening> openings = {},
        std::optional<Sprt> test = {})
      : protocol_(protocol),
        ours_(std::move(ours)),
        peer_(std::move(peer)),
        openings_(std::move(openings)),
        test_(test) {}

  /// Plays a game, and gives a line about it. Throws `std::runtime_error` once one side has
  /// forfeited so many in a row that it must be broken.
  std::string play_game();

  const Tally& tally() const { return tally_; }
  /// Whether its test, if it has one, needs no more games.
  bool is_decided() const { return test_ && test_->verdict() != Sprt::Verdict::open; }
  std::string summary() const;

 private:
  void count(const PlayedGame& game, Mark our_mark);

  Protocol protocol_;
  Entrant ours_;
  Entrant peer_;
  std::vector<Opening> openings_;  ///< Each is played from both sides.
  Tally tally_;
  Tally openers_tally_;
  int our_fouls_ = 0;
  int peers_fouls_ = 0;
  std::set<std::string> distinct_;
  int our_forfeits_ = 0;
  int peers_forfeits_ = 0;
  int forfeits_in_a_row_ = 0;
  TimeTaken our_time_;
  TimeTaken peers_time_;
  std::optional<Sprt> test_;
  Tally pair_;  ///< The games of the pair that is under way.
};

}  // namespace noughts::match
