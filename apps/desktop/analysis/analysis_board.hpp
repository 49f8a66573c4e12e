#pragma once

#include <QUrl>
#include <QVariantList>
#include <memory>

#include "desktop/board/playable_board.hpp"
#include "desktop/worker.hpp"
#include "session/analysis_session.hpp"

namespace noughts::desktop {

/// A board on which both sides' moves can be tried, while the engine ranks the best few.
class AnalysisBoard : public noughts::desktop::PlayableBoard {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  /// A game's name, as `--game` takes it. Setting it clears the board.
  Q_PROPERTY(QString game READ game WRITE set_game NOTIFY changed)
  Q_PROPERTY(QString title READ title NOTIFY changed)
  Q_PROPERTY(QString status READ status NOTIFY changed)
  /// Why the last move or text was refused, or nothing.
  Q_PROPERTY(QString problem READ problem NOTIFY changed)
  /// It has a signal of its own, so that neither a refusal nor a deeper look wipes what is typed.
  Q_PROPERTY(QString notation READ notation NOTIFY notation_changed)
  Q_PROPERTY(int moves READ moves NOTIFY changed)
  Q_PROPERTY(int shown READ shown WRITE show NOTIFY changed)
  /// For each of the best moves: its `name`, its `cell`, and its `value` in words.
  Q_PROPERTY(QVariantList best READ best NOTIFY changed)
  Q_PROPERTY(bool thinking READ is_thinking NOTIFY changed)

 public:
  explicit AnalysisBoard(Host& host) : PlayableBoard(host) {}

  BoardScene scene() const override { return session_.scene(); }
  bool takes_moves() const override { return session_.takes_moves(); }

  QString game() const;
  void set_game(const QString& name);
  QString title() const;
  QString status() const { return host().words(session_.status()); }
  QString problem() const { return problem_ ? host().words(*problem_) : QString(); }
  QString notation() const { return QString::fromStdString(study().notation()); }
  int moves() const { return static_cast<int>(study().moves()); }
  int shown() const { return static_cast<int>(study().shown()); }
  void show(int count);
  QVariantList best() const;
  bool is_thinking() const { return worker_.is_busy(); }

  void open(coach::Study study);
  /// A position or a whole record.
  Q_INVOKABLE void read(const QString& text);
  Q_INVOKABLE void paste();
  /// The first game in it. Returns why the file needs another `encoding`, or nothing.
  Q_INVOKABLE QString open_file(const QUrl& file, const QString& encoding);
  /// The engine works only between these two, while the board is on the screen.
  Q_INVOKABLE void wake();
  Q_INVOKABLE void rest();

 Q_SIGNALS:
  void notation_changed();

 protected:
  void play(Cell cell) override;
  void refuse(const Message& reason) override;

 private:
  const coach::Study& study() const { return session_.study(); }
  void publish();
  void look_further();

  AnalysisSession session_;
  std::optional<Message> problem_;
  std::shared_ptr<engine::TranspositionTable> table_;  ///< Null at rest.
  Worker worker_{this};
};

}  // namespace noughts::desktop
