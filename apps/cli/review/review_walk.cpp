#include "cli/review/review_walk.hpp"

#include "cli/arguments/option_values.hpp"
#include "cli/board/board_view.hpp"
#include "cli/console/prompts.hpp"
#include "cli/console/waiting.hpp"
#include "cli/game/local_game.hpp"
#include "cli/review/review_view.hpp"
#include "coach/outlook.hpp"
#include "coach/review_words.hpp"
#include "records/notation.hpp"
#include "session/review_session.hpp"

namespace noughts::cli {
namespace {

/// None if it is cancelled.
std::optional<coach::Review> await_review(Console& console, const ReviewSession& session) {
  const Record& record = session.line().record();
  std::atomic<std::size_t> done = 0;
  const auto work = [&](const std::stop_token& cancel) {
    return review(coach::Reviewer(record, {}, session.given()), cancel,
                  [&](const coach::Reviewer& reviewer) { done = reviewer.moves_done(); });
  };
  if (!console.is_live() || !can_redraw()) return unless_interrupted(work);
  auto finished = unless_interrupted(work, [&](const Wakeup& wakeup) {
    const Message progress = coach::progress_line(done, record.moves.size());
    console.write('\r' + console.words(message("{0} Enter cancels.", progress)));
    if (!wakeup.wait_or_input(Time(100))) return true;
    std::array<char, 4096> typed{};
    read_input(typed);
    return false;
  });
  console.write(erase_line);
  return finished;
}

class ReviewWalk {
 public:
  ReviewWalk(Console& console, const SavedGame& saved, ReviewSession& session,
             const coach::Review& review)
      : console_(&console), saved_(&saved), session_(&session), review_(&review) {}

  void run() {
    console_->write('\n' + review_graph(*review_, console_->language()));
    if (review_->moves.empty()) return;
    while (obey(console_->ask_command(prompt()))) {
    }
  }

 private:
  const Record& record() const { return session_->line().record(); }
  /// The number of the move that was shown last.
  std::size_t shown() const { return session_->line().shown(); }
  bool may_try_again() const { return session_->ply_to_retry() == shown() - 1; }

  Message prompt() const {
    if (may_try_again())
      return message("Next mistake (Enter), why (w), try again (t), a number, all (a), back (b):");
    if (shown() > 0)
      return message("Next mistake (Enter), why (w), a move's number, all (a), or back (b):");
    return message("First mistake (Enter), a move's number, all moves (a), or back (b):");
  }

  /// False to go back.
  bool obey(const std::string& answer) {
    const auto means = [&](const char* word) { return console_->means(answer, verbatim(word)); };
    if (console_->means_back(answer)) return false;
    if (answer.empty()) return show_next_mistake();
    if (means("a") || console_->means(answer, message("all"))) {
      console_->write('\n' + review_table(*review_, console_->language()));
    } else if ((means("t") || console_->means(answer, message("try"))) && shown() > 0) {
      may_try_again() ? try_again()
                      : console_->say(message("That was your opponent's move. Pick one of yours."));
    } else if ((means("w") || console_->means(answer, message("why"))) && shown() > 0) {
      show_why();
    } else if (!is_number(answer)) {
      if (!console_->means_help(answer)) console_->say(not_a_choice(answer));
    } else if (const auto number = parse_between<std::size_t>(answer, 1, review_->moves.size());
               succeeded(*console_, number)) {
      show(*number);
    }
    return true;
  }

  /// Unlike a screen's button, it does not start over after the last.
  bool show_next_mistake() {
    const auto next = session_->next_mistake();
    if (next && *next > shown()) {
      show(*next);
      return true;
    }
    console_->say(session_->no_more_mistakes());
    return false;
  }

  void show(std::size_t number) {
    session_->show(number);
    show_board(*console_, session_->scene());
    console_->say(session_->headline());
    console_->say_all(session_->remarks());
  }

  void show_why() {
    const coach::ReviewedMove& move = *session_->shown_move();
    const Position before = record().position_after(shown() - 1);
    const auto line_from = [&](Cell first) {
      engine::TranspositionTable table;
      const Position next = before.after(first);
      std::vector<Cell> line;
      if (next.legal_count() > 0)
        line = coach::rank_moves(next, {.time = coach::hint_time}, table, 1).best.front().moves;
      line.insert(line.begin(), first);
      return format_cells(line);
    };
    console_->say(message("It could go: {0}.", line_from(move.cell)));
    if (move.better) console_->say(message("Better: {0}", line_from(move.better->cell)));
  }

  void try_again() {
    Context& context = console_->context();
    const std::string name = saved_->own_name(session_->shown_move()->mover);
    const SavedGame practice = second_try(record(), shown() - 1, name, fresh_seed());
    console_->say(message("To come back to the review, type menu."));
    Transcript none(context, {});
    LocalSession session(context.store, practice, Random(fresh_seed()));
    LocalGame(*console_, none, session).play(LocalGame::Extent::one_game);
    console_->say(message("Back to the review."));
  }

  Console* console_;
  const SavedGame* saved_;
  ReviewSession* session_;
  const coach::Review* review_;
};

}  // namespace

void walk_through_review(Console& console, const SavedGame& saved, std::optional<Mark> seat) {
  const Record record = saved.record();
  const std::size_t given =
      saved.origin == Origin::imported ? console.store().given_moves(saved.slot.id) : 0;
  ReviewSession session(record, seat ? seat : coach::only_person(record), given);
  const auto review = await_review(console, session);
  if (!review) return console.say(message("The review was cancelled."));
  session.take(*review);
  // The graph comes first, and Enter leads to the first mistake.
  session.show(0);
  ReviewWalk(console, saved, session, *review).run();
}

}  // namespace noughts::cli
