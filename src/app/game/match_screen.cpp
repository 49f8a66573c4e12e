#include "app/game/match_screen.hpp"

#include "app/routes.hpp"
#include "app/sharing.hpp"
#include "board/names.hpp"
#include "screens/narration.hpp"
#include "screens/opening_words.hpp"

namespace noughts::app {
namespace {

const char* key_of(Action action) {
  constexpr std::array keys{"resign",     "draw",       "takeback",      "rematch",
                            "accept",     "decline",    "claim",         "cancel",
                            "take-black", "take-white", "place-two",     "redo",
                            "hint",       "review",     "next-opponent", "pause"};
  return keys.at(static_cast<std::size_t>(action));
}

const char* style_of(PanelRow::Tone tone) {
  constexpr std::array styles{"plain", "advice", "attention", "alarm"};
  return styles.at(static_cast<std::size_t>(tone));
}

Node pips_node(const std::vector<Pip>& pips) {
  constexpr std::array names{"won", "drawn", "lost", "open"};
  List nodes;
  for (const Pip pip : pips) nodes.emplace_back(names.at(static_cast<std::size_t>(pip)));
  return nodes.empty() ? Node() : Node(nodes);
}

/// Whether it goes behind the button with three dots. The row has room for three.
bool is_seldom(const Button& offered, const GameScreen& screen, bool is_online) {
  if (screen.button(Action::take_black) != nullptr) return !choice_in(offered.action);
  switch (offered.action) {
    case Action::redo: return true;
    case Action::resign: return screen.button(Action::pause) != nullptr;
    case Action::takeback: return is_online;
    case Action::draw: return offered.confirmation.has_value();
    default: return false;
  }
}

}  // namespace

std::optional<BoardScene> MatchScreen::scene() const {
  if (review_) return review_->scene();
  BoardScene scene = session().screen().board;
  if (!past_) return scene;
  BoardScene earlier = scene_of(*past_);
  earlier.lead = scene.lead;
  return earlier;
}

Cast MatchScreen::cast() const {
  const Ruleset& rules = session().game().setup().rules;
  if (review_) return likenesses_.review_cast(host(), rules, review_->scene().lead);
  return likenesses_.cast(host(), rules, session().screen().board.lead);
}

Node MatchScreen::card_of(const GameScreen& screen, Mark mark) const {
  PlayerCard card = screen.cards[mark];
  if (past_ && std::exchange(card.is_to_move, false)) card.standing = {};
  const auto wins = std::ranges::count(card.pips, Pip::won);
  return Node::object(
      {{"kind", "player"},
       {"mark", mark_name(mark)},
       {"face", likenesses_.face(mark, pieces_for(theme_of(host()), cast())[mark])},
       {"name", card.name},
       {"note", card.note},
       {"standing", card.standing},
       {"points", card.series_points.empty() ? Node() : Node(card.series_points)},
       {"pips", pips_node(card.pips)},
       {"pipsLabel", card.pips.empty() ? Message() : counted("{0} win", "{0} wins", wins)},
       {"isToMove", card.is_to_move},
       {"hasWon", card.has_won},
       {"clock", card.clock ? Node::object({{"text", card.clock->text},
                                            {"isRunning", card.clock->is_running},
                                            {"isLow", card.clock->is_low}})
                            : Node()}});
}

Node MatchScreen::ending_of(const GameScreen& screen, const ResultCard& result) {
  const PerMark<Piece> pieces = pieces_for(theme_of(host()), cast());
  List faces;
  for (const Mark mark : {near_side(), other(near_side())}) {
    if (result.winner.value_or(mark) == mark) faces.push_back(likenesses_.face(mark, pieces[mark]));
  }
  Node main;
  if (screen.play_on) {
    Button play_on = *screen.play_on;
    play_on.is_prominent = true;
    main = button_for(command_for(play_on));
  }
  List others;
  for (const Button& offered : screen.afterwards)
    others.push_back(button_for(command_for(offered)));
  List details(result.details.begin(), result.details.end());
  const Node ending =
      with_rewards(Node::object({{"faces", faces}, {"headline", result.headline}, {"main", main}}),
                   details, others);
  return ending.with("details", details).with("others", others);
}

Node MatchScreen::view() {
  const GameScreen screen = session().screen();
  const SavedGame& saved = session().current();
  const Record record = saved.record();
  const std::size_t shown = past_ ? past_->shown() : record.moves.size();
  const auto play = [this](Cell cell) {
    // A tap on an earlier position only returns to the present one.
    if (past_) return look_at(past_->moves());
    if (!session().game().computer_due() && !session().game().is_over())
      follow(session().place(cell));
  };
  if (std::exchange(warning_, screen.warning) == Message{} && warning_ != Message{}) {
    host().announce({warning_});
    sound(host(), "hurry");
  }

  Message status = screen.call != Message{} ? screen.call : screen.status;
  if (screen.result) status = {};
  BoardLayout layout{
      .back = back_link(host(), ""),
      .rules = record.rules,
      .title = screen.title,
      .subtitle = screen.goal,
      .status = past_ ? replay_line(saved, shown) : status,
      .turn = past_ || screen.has_ended ? std::nullopt : std::optional(saved.game.mark_to_act()),
      .board =
          board_of(host(), scene().value_or(screen.board), std::span(record.moves).first(shown),
                   edition_, play, screen.takes_moves && !past_),
      .players = {card_of(screen, other(near_side())), card_of(screen, near_side())},
      .side = move_list(record, shown, [this](std::size_t count) { look_at(count); }),
      .ending = screen.result ? ending_of(screen, *screen.result) : Node()};
  add_panel(layout, screen);
  if (!review_ && !screen.result) add_news(layout, screen);
  adorn(layout, screen);
  if (screen.has_ended) {
    layout.more.push_back({"analyse", message("Analyse"), leaving(screen, [this, record, shown] {
                             host().go(analysis_route(record, shown));
                           })});
    layout.more.push_back({"share", message("Share"), [this, record, shown] {
                             share(host(), Shareable{{record}, record, shown}, "game");
                           }});
  }
  if (review_)
    review_->fill(layout, edition_, [&](Act act) { return leaving(screen, std::move(act)); });
  return layout.finish(host())
      .with("call", saved.origin == Origin::online ? screen.call : Message())
      .with("tickIn", screen.stale_in ? Node(screen.stale_in->count()) : Node());
}

void MatchScreen::add_news(BoardLayout& layout, const GameScreen& screen) const {
  std::vector<Message> news = news_.lines();
  for (const PanelRow& row : screen.panel) std::erase(news, row.text);
  layout.notes.push_back(paragraph(news, "news"));
  if (!news_.lines().empty() || session().game().progress().played >= 2) return;
  if (session().game().setup().prelude.opening == OpeningRule::swap2) return;
  layout.notes.push_back(text(opening_line(session().current()), "soft"));
  if (session().current().series.played > 0 && cast().has_stones &&
      session().game().setup().prelude.is_plain())
    layout.notes.push_back(text(message("The players swap stones, and Black begins."), "soft"));
  layout.notes.push_back(text(screen.stakes, "soft"));
}

void MatchScreen::add_panel(BoardLayout& layout, const GameScreen& screen) {
  const bool is_online = session().current().origin == Origin::online;
  std::vector<Questions::Question> asked;
  List told;
  for (const PanelRow& row : screen.panel) {
    // The other player's absence can wait until a review is over.
    if (review_ && !row.buttons.empty() && row.buttons.back().action == Action::claim) continue;
    List answers{text(row.text)};
    for (const Button& offered : row.buttons) {
      Command command = command_for(offered);
      if (row.text != Message{} && !choice_in(offered.action)) {
        answers.push_back(button_for(command));
      } else if (offered.is_enabled || !screen.has_ended) {
        (is_seldom(offered, screen, is_online) ? layout.more : layout.commands)
            .push_back(std::move(command));
      }
    }
    if (row.text == Message{}) continue;
    const Node note = group(style_of(row.tone), answers);
    answers.size() == 1 ? told.push_back(note) : asked.push_back({row.buttons.back().action, note});
  }
  layout.notes = questions_.arrange(asked);
  layout.notes.insert(layout.notes.end(), told.begin(), told.end());
}

Command MatchScreen::command_for(const Button& offered) {
  const Action action = offered.action;
  Act press = only_if(offered.is_enabled, [this, action] { act(action); });
  if (offered.confirmation) press = confirmed(host(), *offered.confirmation, press);
  const bool repeats = session().current().origin != Origin::online &&
                       (action == Action::takeback || action == Action::redo);
  return {key_of(action), offered.label, std::move(press),
          offered.is_prominent ? "primary" : nullptr, repeats};
}

void MatchScreen::act(Action action) {
  past_.reset();
  if (action != Action::review) return follow(session().act(action));
  review_.emplace(host(), ReviewSession(session().current().record(), session().screen().you),
                  route(), [this] { uncover(); });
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
  const SavedGame& saved = session().current();
  const GameSetup& setup = saved.game.setup();
  likenesses_ = {host(),
                 {saved.player(Mark::x), saved.player(Mark::o)},
                 black_in(setup.rules, setup.first, setup.prelude)};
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
  host().announce(
      news_.take_speech(session(), screen.call != Message{} ? screen.call : screen.status));
  make_sound(changes, screen);
  if (changes.ended && screen.result && screen.result->mood == ResultCard::Mood::win)
    host().effect("celebrate");
}

void MatchScreen::make_sound(const Changes& changes, const GameScreen& screen) {
  const auto closed =
      static_cast<int>(std::ranges::count(screen.board.small_boards, false, &SmallBoard::is_open));
  const bool has_closed_one = std::exchange(closed_boards_, closed) < closed;
  const bool is_called = session().current().origin == Origin::online && screen.call != Message{};
  const bool was_called = std::exchange(is_called_, is_called);
  if (changes.ended && screen.result) {
    constexpr std::array names{"win", "loss", "draw"};
    sound(host(), names.at(static_cast<std::size_t>(screen.result->mood)));
  } else if (changes.moved && !changes.new_game && has_closed_one) {
    sound(host(), "board");
  } else if (is_called && !was_called) {
    sound(host(), "turn");
  } else if (changes.moved && !changes.new_game) {
    sound(host(), "move");
  }
}

}  // namespace noughts::app
