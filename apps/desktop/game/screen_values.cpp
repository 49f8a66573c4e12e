#include "desktop/game/screen_values.hpp"

namespace noughts::desktop {
namespace {

/// In the order of the enumerators.
QStringList action_names() {
  return {"resign", "draw",   "takeback", "rematch", "accept", "decline",
          "claim",  "cancel", "redo",     "hint",    "review", "next_opponent"};
}

QVariantMap values_of(const std::optional<Confirmation>& asked, const Host& host) {
  const Confirmation words = asked.value_or(Confirmation{});
  return {{"question", host.words(words.question)},
          {"detail", host.words(words.detail)},
          {"yes", host.words(words.yes)},
          {"no", host.words(words.no)}};
}

QVariantMap values_of(const std::optional<Button>& offered, const Host& host) {
  const Button button = offered.value_or(Button{Action::resign, {}, false});
  return {{"action", action_names().value(static_cast<int>(button.action))},
          {"label", host.words(button.label)},
          {"enabled", button.is_enabled},
          {"prominent", button.is_prominent},
          {"confirmation", values_of(button.confirmation, host)}};
}

QVariantMap values_of(const PlayerCard& card, Mark mark, const Host& host) {
  QStringList caption{QString::fromUtf8(mark_label(mark)), host.words(card.note),
                      host.words(card.standing)};
  caption.removeAll("");
  const ClockFace clock = card.clock.value_or(ClockFace{});
  return {{"name", host.words(card.name)},
          {"caption", caption.join(" · ")},
          {"seriesPoints", QString::fromStdString(card.series_points)},
          {"toMove", card.is_to_move},
          {"hasWon", card.has_won},
          {"clock", QString::fromStdString(clock.text)},
          {"clockRuns", clock.is_running},
          {"clockIsLow", clock.is_low}};
}

}  // namespace

QVariantMap values_of(const GameScreen& screen, const Host& host) {
  QVariantList panel;
  for (const PanelRow& row : screen.panel) {
    QVariantList buttons;
    for (const Button& button : row.buttons) buttons << values_of(button, host);
    panel << QVariantMap{
        {"text", host.words(row.text)}, {"tone", static_cast<int>(row.tone)}, {"buttons", buttons}};
  }
  return {{"title", host.words(screen.title)},
          {"goal", host.words(screen.goal)},
          {"status", host.words(screen.status)},
          {"cards", QVariantList{values_of(screen.cards.x, Mark::x, host),
                                 values_of(screen.cards.o, Mark::o, host)}},
          {"points", host.words(screen.points)},
          {"stakes", host.words(screen.stakes)},
          {"panel", panel},
          {"opponent", screen.opponent ? static_cast<int>(*screen.opponent) : -1},
          {"ended", screen.has_ended},
          {"playOn", values_of(screen.play_on, host)},
          {"leaving", values_of(screen.leaving, host)},
          {"discard", values_of(screen.discard, host)}};
}

std::optional<Action> find_action(const QString& name) {
  const auto index = action_names().indexOf(name);
  return index < 0 ? std::nullopt : std::optional(static_cast<Action>(index));
}

}  // namespace noughts::desktop
