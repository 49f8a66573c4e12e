#pragma once

#include <optional>

#include "coach/study.hpp"
#include "desktop/board/board_source.hpp"
#include "desktop/game/local_game.hpp"
#include "desktop/ranking/players.hpp"
#include "desktop/widgets/paged_list.hpp"
#include "store/store.hpp"

namespace noughts::desktop {

/// The saved games. As a board, it replays the one that is selected.
class SavedGamesView : public noughts::desktop::BoardSource {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(noughts::desktop::PagedList* games READ games CONSTANT)
  /// The game that `resume_latest` would continue, or nothing.
  Q_PROPERTY(QString latest READ latest NOTIFY listed)
  /// A game's key in the list, or nothing.
  Q_PROPERTY(QString selected READ selected WRITE select NOTIFY changed)
  Q_PROPERTY(bool unfinished READ is_unfinished NOTIFY changed)
  Q_PROPERTY(QString deletionQuestion READ deletion_text NOTIFY changed)
  Q_PROPERTY(int moves READ moves NOTIFY changed)
  /// How many of them are on the board.
  Q_PROPERTY(int shown READ shown WRITE show NOTIFY changed)
  Q_PROPERTY(QString caption READ caption NOTIFY changed)

 public:
  SavedGamesView(Host& host, Players& players, LocalGame& local);

  BoardScene scene() const override;
  const SavedGame* saved_game() const override { return &selected_; }

  PagedList* games() { return &games_; }
  QString latest() const;
  QString selected() const {
    return selected_.slot.id != 0 ? QString::number(selected_.slot.id) : QString();
  }
  void select(const QString& key);
  bool is_unfinished() const { return !selected_.game.is_over(); }
  QString deletion_text() const;
  int moves() const { return static_cast<int>(line_.moves()); }
  int shown() const { return static_cast<int>(line_.shown()); }
  void show(int count);
  QString caption() const { return host().words(replay_line(selected_, line_.shown())); }

  /// These two return whether there is now a game to play.
  Q_INVOKABLE bool resume_latest();
  Q_INVOKABLE bool resume_selected() { return resume(selected_.slot.id); }
  Q_INVOKABLE void select_newest();
  Q_INVOKABLE void delete_selected();
  /// Returns why the file needs another `encoding`, or nothing.
  Q_INVOKABLE QString import_file(const QUrl& file, const QString& encoding);
  /// The ending of the file's name picks the format.
  Q_INVOKABLE void export_file(const QUrl& file);
  Q_INVOKABLE void refresh();

 Q_SIGNALS:
  void listed();

 private:
  std::vector<ListEntry> fetch(const std::vector<ListEntry>& loaded, int count) const;
  std::optional<ListedGame> latest_game() const;
  bool resume(GameId id);

  Players* players_;
  LocalGame* local_;
  PagedList games_;
  SavedGame selected_{Game({})};
  coach::Study line_;
};

}  // namespace noughts::desktop
