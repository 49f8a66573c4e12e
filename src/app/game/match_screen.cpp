#include "app/game/match_screen.hpp"

#include "app/files.hpp"
#include "app/routes.hpp"
#include "board/names.hpp"
#include "screens/narration.hpp"

namespace noughts::app {
namespace {

const char* key_of(Action action) {
  constexpr std::array keys{"resign", "draw",   "takeback", "rematch", "accept", "decline",
                            "claim",  "cancel", "redo",     "hint",    "review", "next-opponent"};
  return keys.at(static_cast<std::size_t>(action));
}

const char* style_of(PanelRow::Tone tone) {
  constexpr std::array styles{"plain", "advice", "attention", "alarm"};
  return styles.at(static_cast<std::size_t>(tone));
}

Node card_of(const GameScreen& screen, Mark mark, bool is_past) {
  PlayerCard card = screen.cards[mark];
  if (is_past && std::exchange(card.is_to_move, false)) card.standing = {};
  return Node::object({{"kind", "player"},
                       {"mark", mark_name(mark)},
                       {"lead", mark_name(screen.board.lead)},
                       {"name", card.name},
                       {"note", card.note},
                       {"standing", card.standing},
                       {"points", card.series_points},
                       {"isToMove", card.is_to_move},
                       {"hasWon", card.has_won},
                       {"clock", card.clock ? Node::object({{"text", card.clock->text},
                                                            {"isRunning", card.clock->is_running},
                                                            {"isLow", card.clock->is_low}})
                                            : Node()}});
}

}  // namespace

std::optional<BoardScene> MatchScreen::scene() const {
  if (review_) return review_->scene();
  BoardScene scene = session().screen().board;
  if (!past_) return scene;
  BoardScene earlier = scene_of(past_->position(), past_->last_move());
  earlier.lead = scene.lead;
  return earlier;
}

Node MatchScreen::view() {
  const GameScreen screen = session().screen();
  const SavedGame& saved = session().current();
  const Record record = saved.record();
  const std::size_t shown = past_ ? past_->shown() : record.moves.size();
  const auto play = [this](Cell cell) {
    // A tap on an earlier position only returns to the present one.
    past_ ? look_at(past_->moves()) : follow(session().place(cell));
  };
  if (std::exchange(warning_, screen.warning) == Message{} && warning_ != Message{})
    host().announce({warning_});
  const Message present = screen.call != Message{} ? screen.call : screen.status;
  BoardLayout layout{
      .back = back_link(host(), ""),
      .title = screen.title,
      .subtitle = screen.goal,
      .status = past_ ? replay_line(saved, shown) : present,
      .turn =
          past_ || screen.has_ended ? std::nullopt : std::optional(screen.board.position->turn()),
      .lead = screen.board.lead,
      .board = board_of(scene().value_or(screen.board), std::span(record.moves).first(shown),
                        edition_, play, screen.takes_moves && !past_),
      .players = {card_of(screen, other(near_side()), past_.has_value()),
                  card_of(screen, near_side(), past_.has_value())},
      .side = move_list(record.moves, shown, [this](std::size_t count) { look_at(count); })};
  add_panel(layout, screen);
  if (!review_) {
    layout.notes.push_back(paragraph(news_.lines(), "news"));
    if (news_.lines().empty() && !screen.has_ended)
      layout.notes.push_back(text(screen.stakes, "soft"));
  }
  adorn(layout, screen);
  if (screen.has_ended) {
    layout.more.push_back({"analyse", message("Analyse"),
                           [this, record, shown] { host().go(analysis_route(record, shown)); }});
    layout.more.push_back({"export", message("Export"), export_record(host(), record, "game")});
  }
  layout.more.push_back(rules_command(host(), record.rules));
  if (review_) review_->fill(layout, edition_);
  return layout.finish(host())
      .with("call", saved.origin == Origin::online ? screen.call : Message())
      .with("tickIn", screen.stale_in ? Node(screen.stale_in->count()) : Node());
}

void MatchScreen::add_panel(BoardLayout& layout, const GameScreen& screen) {
  for (const PanelRow& row : screen.panel) {
    List answers{text(row.text)};
    for (const Button& offered : row.buttons) {
      Command command = command_for(offered);
      const bool is_seldom = offered.action == Action::redo ||
                             (offered.action == Action::draw && offered.confirmation);
      if (row.text != Message{}) {
        answers.push_back(button(command.key, command.label, command.act, command.style));
      } else if (offered.is_enabled || !screen.has_ended) {
        (is_seldom ? layout.more : layout.commands).push_back(std::move(command));
      }
    }
    if (row.text != Message{}) layout.notes.push_back(group(style_of(row.tone), answers));
  }
  if (screen.has_ended && screen.play_on) {
    layout.commands.push_back(command_for(*screen.play_on));
    layout.commands.back().style = "primary";
  }
}

Command MatchScreen::command_for(const Button& offered) {
  const Action action = offered.action;
  Act press = only_if(offered.is_enabled, [this, action] { act(action); });
  if (offered.confirmation) press = confirmed(host(), *offered.confirmation, press);
  const bool repeats = session().current().origin != Origin::online &&
                       (action == Action::takeback || action == Action::redo);
  const char* style = repeats ? "repeats" : nullptr;
  return {key_of(action), offered.label, std::move(press),
          offered.is_prominent ? "primary" : style};
}

void MatchScreen::act(Action action) {
  past_.reset();
  if (action != Action::review) return follow(session().act(action));
  review_.emplace(host(), session().current(), session().screen().board.lead,
                  [this] { review_.reset(); });
}

void MatchScreen::follow(const Result<>& outcome) {
  news_.clear();
  if (outcome) return;
  news_.refuse(outcome.error());
  host().announce(news_.lines());
}

void MatchScreen::look_at(std::size_t count) {
  past_.emplace(session().current().record()).show(count);
  const bool is_present = past_->shown() == past_->moves();
  host().announce(
      {is_present ? session().screen().status : replay_line(session().current(), count)});
  if (is_present) past_.reset();
}

void MatchScreen::start_afresh() {
  news_.clear();
  past_.reset();
  review_.reset();
  host().close_dialog();
}

void MatchScreen::poll() {
  const Changes changes = session().poll();
  if (!changes.any) return;
  if (changes.new_game) {
    review_.reset();
    if (session().game().progress().played <= 1) ++edition_;
  }
  if (changes.new_game || changes.moved || changes.ended) past_.reset();
  // What it asked about is gone.
  if (changes.new_game || changes.ended) host().close_dialog();
  for (const Message& warning : news_.hear(session(), changes)) host().tell(warning);
  note_change();
  const GameScreen screen = session().screen();
  host().announce(news_.take_speech(session(), screen.status));
  if (changes.ended && screen.is_celebrated) host().effect("celebrate");
}

}  // namespace noughts::app
