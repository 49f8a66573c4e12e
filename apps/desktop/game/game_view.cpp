#include "desktop/game/game_view.hpp"

#include "text/descriptions.hpp"

namespace noughts::desktop {

std::vector<Pointer> GameView::pointers() const {
  const auto cell = table() != nullptr ? table()->hinted() : std::nullopt;
  return cell ? std::vector<Pointer>{{*cell}} : std::vector<Pointer>();
}

QString GameView::title() const {
  const Series& series = current().series;
  const Message name = game_title(game().setup().rules);
  if (series.games == 1) return host().words(name);
  return host().words(message("{0}, game {1} of {2}", name, series.played + 1, series.games));
}

QString GameView::goal() const { return host().words(goal_of(game().setup().rules)); }

QString GameView::status() const {
  return table() != nullptr ? host().words(table()->status()) : QString();
}

QStringList GameView::names() const {
  QStringList both;
  for (const Mark mark : both_marks) both << host().words(player_title(current().player(mark)));
  return both;
}

QStringList GameView::series_points() const {
  const Series standings = current().standings();
  if (standings.games == 1) return {"", ""};
  return {QString::number(standings.points.x), QString::number(standings.points.o)};
}

int GameView::winning_side() const {
  const auto mark = winner(game().verdict().outcome);
  return mark ? static_cast<int>(*mark) : -1;
}

void GameView::forget_old_news() {
  constexpr int kept = 4;
  if (news_.size() > kept) news_.erase(news_.begin(), news_.end() - kept);
}

QString GameView::hear(const std::vector<Notice>& notices) {
  std::vector<Message> fresh;
  for (const auto& [kind, text] : notices) {
    // The title, the panel and the status line show these.
    if (kind == Notice::Kind::opening || kind == Notice::Kind::result) continue;
    kind == Notice::Kind::warning ? host().tell(text) : fresh.push_back(text);
  }
  news_.insert(news_.end(), fresh.begin(), fresh.end());
  return host().words(fresh);
}

void GameView::refuse(const Message& reason) {
  news_ = {reason};
  Q_EMIT changed();
  Q_EMIT announced(news());
}

}  // namespace noughts::desktop
