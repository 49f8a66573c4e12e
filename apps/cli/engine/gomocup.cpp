#include "cli/engine/gomocup.hpp"

#include <algorithm>
#include <map>
#include <string>

#include <fmt/core.h>

#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "cli/engine/gomocup_board.hpp"
#include "cli/engine/gomocup_terms.hpp"
#include "cli/engine/inbox.hpp"
#include "cli/engine/yixin.hpp"
#include "games/analysis.hpp"
#include "games/computer.hpp"
#include "platform/terminal.hpp"
#include "play/swap2.hpp"

namespace noughts::cli {
namespace {

constexpr Mark own = GomocupBoard::own;

std::string in_quotes(std::string_view text) { return "'" + printable(excerpt(text)) + "'"; }

std::string unknown(std::string_view command) { return "UNKNOWN command " + in_quotes(command); }

/// Removes the first word of `text`, and gives it in lower case.
std::string take_word(std::string_view& text) {
  std::string word(take_while(text, [](char letter) { return letter != ' ' && letter != '\t'; }));
  std::ranges::transform(word, word.begin(), ascii_lower);
  text = trim(text);
  return word;
}

/// `form` shows the commas, such as "x,y".
Checked<std::vector<int>> parse_numbers(std::string_view text, std::string_view form) {
  std::vector<int> numbers;
  std::string_view rest = text;
  for (auto commas = std::ranges::count(form, ','); commas >= 0; --commas) {
    const auto number =
        parse_number<int>(trim(take_while(rest, [](char letter) { return letter != ','; })));
    if (!number || take_prefix(rest, ",") != (commas > 0))
      return refusal("{} is not of the form {}", in_quotes(text), form);
    numbers.push_back(*number);
  }
  return numbers;
}

/// What the stones between a command and its DONE are for.
enum class Purpose : std::uint8_t { move, swap2, set_up };

class Brain {
 public:
  Brain(Bot player, Random random, const engine::Limits& limits)
      : player_(player), random_(random), terms_(limits) {}

  std::error_code run() {
    while (!has_ended_ && !write_error_) {
      const auto line = inbox_.next();
      if (!line) break;
      say(answer(*line));
    }
    return write_error_;
  }

 private:
  /// Decides on a position within some limits, and gives the answer.
  using Decision = std::function<std::string(const Position&, const engine::Limits&)>;

  void say(const std::string& lines) {
    if (!lines.empty() && !write_error_) write_error_ = write_to(Stream::output, lines + '\n');
  }

  /// Without a line end, and empty where no answer is due.
  std::string answer(const Result<std::string>& line) {
    std::string_view rest = line ? trim(*line) : std::string_view();
    if (line && rest.empty()) return {};
    const std::string_view whole = rest;
    const std::string command = take_word(rest);
    has_ended_ = command == "end";
    if (has_ended_) return {};
    if (draft_ && command != "done") {
      // An error waits for DONE, so that the manager gets one answer to one command.
      if (*draft_) {
        if (const auto added = add_stone(**draft_, whole); !added)
          draft_ = refusal("{}", added.error());
      }
      return {};
    }
    const auto reply = line ? obey(command, rest) : refusal("the line is too long, or not text");
    return reply ? *reply : "ERROR " + reply.error();
  }

  Checked<std::string> obey(const std::string& command, std::string_view rest) {
    if (command == "about") return R"(name="Noughts", version=")" NOUGHTS_VERSION R"(")";
    if (command == "info") return take_info(rest);
    if (command == "start") return start(rest);
    if (command == "rectstart") return start(parse_numbers(rest, "width,height"));
    if (command == "board") return begin_board(Purpose::move);
    if (command == "swap2board") return begin_board(Purpose::swap2);
    if (command.starts_with("yx")) return obey_yixin(command, rest);
    if (command == "done") return finish_board();
    if (command != "restart" && command != "begin" && command != "turn" && command != "takeback")
      return unknown(command);
    if (!stones_) return refusal("{}", stones_.error());
    if (command == "restart")
      return start(std::vector{stones_->size().width, stones_->size().height});
    if (command == "begin") return move();
    return parse_numbers(rest, "x,y").and_then([&](const std::vector<int>& numbers) {
      if (command == "takeback")
        return stones_->remove(numbers[0], numbers[1]).map([] { return std::string("OK"); });
      return check_terms()
          .and_then([&] { return stones_->add(numbers[0], numbers[1], other(own)); })
          .and_then([&] { return move(); });
    });
  }

  Checked<std::string> obey_yixin(const std::string& command, std::string_view rest) {
    terms_.note_yixin();
    if (command == "yxshowinfo") return yixin::capacities();
    if (command == "yxboard") return begin_board(Purpose::set_up);
    if (command == "yxhashclear") table_.reset();
    // Any thinking has been stopped by now, and no cells are ever blocked.
    if (command == "yxhashclear" || command == "yxstop" || command == "yxblockreset" ||
        command == "yxblockpathreset") {
      return {};
    }
    if (command != "yxshowforbid" && command != "yxnbest") return unknown(command);
    if (!stones_) return refusal("{}", stones_.error());
    if (command == "yxnbest") {
      return parse_numbers(rest, "count").and_then([&](const std::vector<int>& count) {
        return move_after_ranking(static_cast<std::size_t>(std::max(count.front(), 1)));
      });
    }
    const auto fouls = stones_->position(terms_, stones_->next_mover()).map(fouls_in);
    return yixin::forbidden_cells(fouls.value_or(std::vector<Foul>()), *stones_);
  }

  /// INFO gets no answer, so its faults are told when a move is next asked for.
  std::string take_info(std::string_view rest) {
    const std::string key = take_word(rest);
    bad_info_.erase(key);
    if (!terms_.set(key, rest)) bad_info_[key] = in_quotes(rest);
    return {};
  }

  Checked<> check_terms() {
    if (const auto bad = std::exchange(bad_info_, {}); !bad.empty())
      return refusal("{} needs a whole number, not {}", bad.begin()->first, bad.begin()->second);
    if (terms_.has_known_rule()) return {};
    return refusal("the only rules are 0 (five or more), 1 (exactly five) and 4 (renju)");
  }

  Checked<std::string> start(std::string_view sides) {
    const std::string width = take_word(sides);
    if (sides.empty()) return start(parse_numbers(width, "size"));
    // Yixin-Board gives the width and the height, and then names each cell by its row first.
    const auto numbers = parse_numbers(std::string(sides) + ',' + width, "height,width");
    if (!numbers) return refusal("START takes a size, or a width and a height");
    terms_.note_yixin();
    return start(numbers);
  }

  std::string begin_board(Purpose purpose) {
    purpose_ = purpose;
    draft_ = stones_.map([](const GomocupBoard& stones) { return GomocupBoard(stones.size()); });
    return {};
  }

  Checked<std::string> start(const Checked<std::vector<int>>& sides) {
    if (!sides) return refusal("{}", sides.error());
    const Size size{sides->front(), sides->back()};
    if (!LineRules{.size = size, .length = gomoku.length}.is_possible()) {
      return refusal("each side must be 1 to {}, and one at least {}", LineRules::longest_side,
                     gomoku.length);
    }
    stones_ = GomocupBoard(size);
    terms_.start_game();
    return "OK";
  }

  Checked<> add_stone(GomocupBoard& stones, std::string_view line) const {
    if (purpose_ == Purpose::swap2) {
      // They alternate, and the one who is asked holds White until it swaps.
      return parse_numbers(line, "x,y").and_then([&](const std::vector<int>& at) {
        return stones.add(at[0], at[1], stones.count() % 2 == 0 ? other(own) : own);
      });
    }
    const auto numbers = parse_numbers(line, "x,y,owner");
    if (!numbers) return refusal("{}", numbers.error());
    const int owner = numbers->back();
    if (owner != 1 && owner != 2) return refusal("the owner in {} is not 1 or 2", in_quotes(line));
    return stones.add((*numbers)[0], (*numbers)[1], owner == 1 ? own : other(own));
  }

  Checked<std::string> finish_board() {
    auto draft = std::exchange(draft_, std::nullopt);
    if (!draft) return refusal("DONE must follow BOARD");
    if (!*draft) return refusal("{}", draft->error());
    stones_ = std::move(*draft);
    if (purpose_ == Purpose::set_up) return {};
    return purpose_ == Purpose::swap2 ? answer_swap2() : move();
  }

  Checked<std::string> answer_swap2() {
    const std::size_t count = stones_->count();
    if (count == 0) return open_swap2();
    if (count != swap2::first_stones && count != swap2::most_stones)
      return refusal("SWAP2BOARD takes no, three or five stones");
    return think([&](const Position& position, const engine::Limits& limits) -> std::string {
      const engine::RankedMove best = engine::analyse(position, limits, table()).moves.front();
      if (engine::side_by(best.value) == SwapChoice::white) return stones_->play(best.cell, own);
      stones_->swap();
      return "SWAP";
    });
  }

  Checked<std::string> open_swap2() {
    std::string answer;
    for (const Mark mark : {own, other(own), own}) {
      const auto position = check_terms().and_then([&] { return stones_->position(terms_, mark); });
      if (!position) return refusal("{}", position.error());
      answer += (answer.empty() ? "" : " ") +
                stones_->play(engine::opening_stone(*position, random_), mark);
    }
    return answer;
  }

  Checked<std::string> move() {
    return think([&](const Position& position, const engine::Limits& limits) {
      return stones_->play(engine::play(position, player_, random_, limits, table()), own);
    });
  }

  /// For whichever side is to move.
  Checked<std::string> move_after_ranking(std::size_t count) {
    if (stones_->next_mover() != own) stones_->swap();
    return think([&](const Position& position, const engine::Limits& limits) {
      return stones_->play(engine::analyse(position, limits, table(), count).moves.front().cell,
                           own);
    });
  }

  /// Runs `decide` on the present position, and on the game's clock, and says its answer.
  Checked<std::string> think(const Decision& decide) {
    const auto elapsed = [start = std::chrono::steady_clock::now()] {
      return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    };
    const auto position = check_terms().and_then([&] { return stones_->position(terms_); });
    if (!position) return refusal("{}", position.error());
    engine::Limits limits = terms_.limits();
    if (terms_.wants_progress()) {
      limits.deepened = [&](const engine::Progress& progress) {
        say(yixin::progress_report(progress, elapsed(), *stones_));
      };
    }
    inbox_.listen_during(
        [&](StopToken stop) {
          limits.cancel = std::move(stop);
          // On a busy machine each change of thread takes time, so the first counts against the
          // limit, and the answer does not wait for the second.
          if (limits.time) *limits.time -= std::min(elapsed(), *limits.time);
          say(decide(*position, limits));
        },
        [&](std::string_view line) { return interrupts(trim(line)); });
    terms_.spend(elapsed());
    return {};
  }

  /// A script's END waits its turn, but a window that is closed must not leave an analysis running.
  bool interrupts(std::string_view line) const {
    const std::string command = take_word(line);
    return command == "yxstop" || (command == "end" && terms_.is_yixin());
  }

  engine::TranspositionTable& table() {
    const std::size_t bytes = terms_.table_bytes();
    if (std::exchange(table_bytes_, bytes) != bytes || !table_) return table_.emplace(bytes);
    return *table_;
  }

  Bot player_;
  Random random_;
  GomocupTerms terms_;
  Checked<GomocupBoard> stones_ = refusal("START must come first");
  std::optional<Checked<GomocupBoard>> draft_;  ///< Between BOARD and DONE.
  std::optional<engine::TranspositionTable> table_;
  std::size_t table_bytes_ = 0;
  Purpose purpose_ = Purpose::move;  ///< Of the draft.
  std::map<std::string, std::string> bad_info_;
  Inbox inbox_;
  std::error_code write_error_;
  bool has_ended_ = false;
};

}  // namespace

std::error_code play_gomocup(Bot player, Random random, const engine::Limits& limits) {
  return Brain(player, random, limits).run();
}

}  // namespace noughts::cli
