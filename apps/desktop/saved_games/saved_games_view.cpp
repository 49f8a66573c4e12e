#include "desktop/saved_games/saved_games_view.hpp"

#include <limits>

#include "base/encoding.hpp"
#include "records/record_file.hpp"
#include "store/store.hpp"

namespace noughts::desktop {

SavedGamesView::SavedGamesView(Host& host, Players& players, LocalGame& local)
    : BoardSource(host),
      players_(&players),
      local_(&local),
      games_([this](const auto& loaded, int count) { return fetch(loaded, count); }) {
  connect(&host, &Host::data_changed, this, &SavedGamesView::refresh);
  connect(&host, &Host::language_changed, this, &SavedGamesView::refresh);
}

BoardScene SavedGamesView::scene() const {
  BoardScene scene = scene_of(line_.position(), line_.last_move());
  scene.lead = scene_of(selected_.game).lead;
  return scene;
}

QString SavedGamesView::latest() const {
  const auto game = latest_game();
  if (!game) return {};
  const Record& record = game->record;
  return host().words(
      message("{0}, {1}", game_title(record.rules), moves_label(record.moves.size())));
}

void SavedGamesView::select(const QString& key) {
  auto saved = key.isEmpty() ? SavedGame{Game({})} : host().store().load_game(key.toLongLong());
  if (!host().succeeded(saved)) return;
  selected_ = std::move(*saved);
  line_ = coach::Study(selected_.record());
  Q_EMIT changed();
  Q_EMIT replaced();
}

QString SavedGamesView::deletion_text() const {
  return host().words(deletion_question(selected_.is_at_stake()));
}

void SavedGamesView::show(int count) {
  line_.show(static_cast<std::size_t>(std::max(count, 0)));
  Q_EMIT changed();
  Q_EMIT moved();
}

bool SavedGamesView::resume_latest() {
  const auto game = latest_game();
  return game && resume(game->id);
}

void SavedGamesView::select_newest() {
  refresh();
  const auto newest = fetch({}, 1);
  select(newest.empty() ? QString() : newest.front().key);
}

void SavedGamesView::delete_selected() {
  host().succeeded(host().store().delete_game(selected_.slot.id));
  select_newest();
}

QString SavedGamesView::import_file(const QUrl& file, const QString& encoding) {
  const auto report = host().store().import_record_file(path_of(file), encoding_of(encoding));
  if (!report && needs_encoding(report.error())) return host().words(report.error());
  if (!host().succeeded(report)) return {};
  for (const Message& notice : report->notices) host().tell(notice);
  host().tell(report->summary);
  select_newest();
  return {};
}

void SavedGamesView::export_file(const QUrl& file) {
  host().write_file(file, write_record(selected_.record(), format_for(path_of(file))));
}

void SavedGamesView::refresh() {
  games_.refresh();
  Q_EMIT listed();
}

std::vector<ListEntry> SavedGamesView::fetch(const std::vector<ListEntry>& loaded,
                                             int count) const {
  const GameId before =
      loaded.empty() ? std::numeric_limits<GameId>::max() : loaded.back().key.toLongLong();
  const auto page = host().store().list_games(count, before);
  if (!host().succeeded(page)) return {};
  std::vector<ListEntry> entries;
  for (const ListedGame& game : *page) {
    const Record& record = game.record;
    const Message title = message("{0}: {1} against {2}", game_title(record.rules),
                                  player_title(record.players.x), player_title(record.players.o));
    const Message detail =
        comma_list({verdict_label(record.verdict), moves_label(record.moves.size())});
    entries.push_back(
        {QString::number(game.id), QString::number(game.id), host().words(title),
         host().words(detail) + '\n' + QString::fromStdString(local_time(game.saved_at)),
         game.points > 0 ? QString("+%1").arg(game.points) : QString()});
  }
  return entries;
}

std::optional<ListedGame> SavedGamesView::latest_game() const {
  auto games = host().store().list_unfinished(1, players_->name());
  return games && !games->empty() ? std::optional(std::move(games->front())) : std::nullopt;
}

bool SavedGamesView::resume(GameId id) {
  // Read afresh: another program may have gone on with it, or finished it.
  auto saved = host().store().load_game(id);
  if (!host().succeeded(saved)) return false;
  if (saved->game.is_over()) {
    host().tell(message("The game is already over."));
    return false;
  }
  local_->resume(std::move(*saved));
  return true;
}

}  // namespace noughts::desktop
