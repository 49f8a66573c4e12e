#include "cli/console/line_reader.hpp"
#include "cli/output/json_lines.hpp"
#include "cli/positions/position_arguments.hpp"
#include "cli/review/review_view.hpp"
#include "coach/review_json.hpp"
#include "coach/review_words.hpp"
#include "games/computer.hpp"
#include "records/explain.hpp"
#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::cli {
namespace {

constexpr std::chrono::minutes usual_solving_time{1};
constexpr std::size_t solving_table = 128 * megabyte;

/// Gives the text to print for some moves.
using Answerer = std::function<Result<std::string>(const Replay&)>;

tl::expected<std::string, BadMove> answer(const Ruleset& rules, const Result<std::string>& text,
                                          const Answerer& answerer) {
  if (!text) return tl::unexpected<BadMove>({1, text.error()});
  const auto replay = parse_position(rules, *text);
  if (!replay) return tl::unexpected<BadMove>(replay.error());
  return answerer(*replay).map_error([&](const Message& cause) { return replay->blame(cause); });
}

/// Answers the position in the arguments, or else each line of standard input.
Exit answer_all(const Context& context, const PositionArguments& arguments,
                const Answerer& answerer) {
  Exit status = Exit::done;
  const auto respond = [&](const Result<std::string>& text, std::optional<std::size_t> line) {
    const auto reply = answer(arguments.rules, text, answerer);
    if (!reply) status = Exit::failed;
    if (reply || arguments.json) {
      print(reply ? *reply : json::error(reply.error()));
      return;
    }
    const Message cause = text ? explain(reply.error()) : text.error();
    context.warn(line ? message("Line {0}: {1}", *line, cause) : cause);
  };

  if (!arguments.words.empty()) {
    std::string text;
    for (const std::string& word : arguments.words) text += word + ' ';
    respond(text, std::nullopt);
    return status;
  }
  LineReader reader;
  for (std::size_t number = 1; const auto line = reader.next(); ++number) {
    if (!*line || !trim(**line).empty()) respond(*line, number);
  }
  return status;
}

Message describe(const Position& position, const engine::Solution& solution) {
  if (!solution.outcome) return message("Unknown: there was not enough time to prove it.");
  if (!solution.best) return describe_position(position);
  const std::string best = cell_name(*solution.best);
  const auto mark = winner(*solution.outcome);
  if (!mark) return message("A draw with best play. The move is {0}.", best);
  return message("{0} wins with best play. The move is {1}.", mark_label(*mark), best);
}

}  // namespace

Result<Exit> run(Context& context, const JudgeArguments& arguments) {
  return answer_all(context, arguments.positions, [&](const Replay& replay) {
    const Position& position = replay.position();
    if (arguments.positions.json) return json::judgement(position, arguments.legal);
    std::string text = context.language(describe_position(position));
    if (arguments.legal && position.legal_count() > 0) {
      text += ' ' + context.language(
                        counted("{0} legal move:", "{0} legal moves:", position.legal_count()));
      position.for_each_legal([&](Cell cell) { text += ' ' + cell_name(cell); });
    }
    return text + '\n';
  });
}

Result<Exit> run(Context& context, const MoveArguments& arguments) {
  Random random(arguments.seed.value_or(fresh_seed()));
  std::optional<engine::TranspositionTable> table;
  return answer_all(context, arguments.positions, [&](const Replay& replay) -> Result<std::string> {
    const Position& position = replay.position();
    if (position.legal_count() > 0) {
      // A count of nodes must give the same move whatever was asked before.
      if (!table || (arguments.limits.nodes && arguments.player == Bot::master)) {
        table.emplace();
      }
      const Cell cell = engine::play(position, arguments.player, random, arguments.limits, *table);
      return arguments.positions.json ? json::chosen_move(cell) : cell_name(cell) + '\n';
    }
    const Illegal why = position.awaits_chance() ? Illegal::chance_pending : Illegal::game_over;
    return failure(explain(why, position, {}));
  });
}

Result<Exit> run(Context& context, const SolveArguments& arguments) {
  engine::Limits limits = arguments.limits;
  if (!limits.time && !limits.nodes) limits.time = usual_solving_time;
  limits.report = [&](std::chrono::seconds time, std::uint64_t nodes) {
    // Ever more seldom, so that an hour's work does not fill the screen.
    if (std::has_single_bit(static_cast<std::uint64_t>(time.count())) || time.count() % 60 == 0) {
      context.warn(
          message("Still working, after {0} s. Positions so far: {1}.", time.count(), nodes));
    }
  };
  engine::TranspositionTable table(solving_table);
  return answer_all(context, arguments.positions, [&](const Replay& replay) {
    const Position& position = replay.position();
    const auto start = std::chrono::steady_clock::now();
    const engine::Solution solution = engine::solve(position, limits, table);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    if (arguments.positions.json) return json::solution(solution, taken.count());
    return context.language(describe(position, solution)) + '\n';
  });
}

Result<Exit> run(Context& context, const ReviewArguments& arguments) {
  const bool shows_progress = is_terminal(Stream::error) && can_redraw();
  const auto report = [&](const coach::Reviewer& reviewer) {
    if (!shows_progress) return;
    const Message line = coach::progress_line(reviewer.moves_done(), reviewer.moves());
    print(erase_line + (reviewer.is_done() ? "" : context.language(line)), Stream::error);
  };
  return answer_all(context, arguments.positions, [&](Replay replay) {
    const coach::Reviewer reviewer(std::move(replay).finish(), arguments.time);
    const coach::Review found = review(reviewer, {}, report).value_or(coach::Review{});
    if (arguments.positions.json) return review_json(found) + '\n';
    return review_table(found, context.language) + '\n' + review_graph(found, context.language);
  });
}

Result<> run(Context& /*context*/, const PerftArguments& arguments) {
  print(std::to_string(count_move_paths(arguments.rules, arguments.depth)) + '\n');
  return {};
}

}  // namespace noughts::cli
