#pragma once

#include <QQuickItem>
#include <QTranslator>
#include <memory>

#include "desktop/game/local_game.hpp"
#include "desktop/game/online_game.hpp"
#include "desktop/learn/exercise_view.hpp"
#include "desktop/lobby/join_form.hpp"
#include "desktop/lobby/kept_seats.hpp"
#include "desktop/ranking/players.hpp"
#include "desktop/review/review_view.hpp"
#include "desktop/saved_games/saved_games_view.hpp"
#include "desktop/settings/data_transfer_view.hpp"
#include "desktop/settings/preferences.hpp"
#include "desktop/setup/online_form.hpp"
#include "desktop/setup/setup_form.hpp"

namespace noughts::desktop {

/// All that QML reaches of the core.
class App : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_SINGLETON
  Q_PROPERTY(noughts::desktop::Preferences* preferences READ preferences CONSTANT)
  Q_PROPERTY(noughts::desktop::DataTransferView* dataTransfer READ data_transfer CONSTANT)
  Q_PROPERTY(noughts::desktop::Players* players READ players CONSTANT)
  Q_PROPERTY(noughts::desktop::LocalGame* local READ local CONSTANT)
  Q_PROPERTY(noughts::desktop::SetupForm* setup READ setup CONSTANT)
  Q_PROPERTY(noughts::desktop::SavedGamesView* savedGames READ saved_games CONSTANT)
  Q_PROPERTY(noughts::desktop::OnlineGame* online READ online CONSTANT)
  Q_PROPERTY(noughts::desktop::OnlineForm* onlineSetup READ online_setup CONSTANT)
  Q_PROPERTY(noughts::desktop::JoinForm* joining READ joining CONSTANT)
  Q_PROPERTY(noughts::desktop::KeptSeats* seats READ seats CONSTANT)
  Q_PROPERTY(noughts::desktop::AnalysisBoard* analysis READ analysis CONSTANT)
  Q_PROPERTY(noughts::desktop::ReviewView* review READ review CONSTANT)
  Q_PROPERTY(noughts::desktop::ExerciseView* exercises READ exercises CONSTANT)
  Q_PROPERTY(QString notice READ notice NOTIFY notice_changed)

 public:
  explicit App(QObject* parent = nullptr);

  Host& host() { return host_; }
  Preferences* preferences() { return &preferences_; }
  DataTransferView* data_transfer() { return &data_transfer_; }
  Players* players() { return &players_; }
  LocalGame* local() { return &local_; }
  SetupForm* setup() { return &setup_; }
  SavedGamesView* saved_games() { return &saved_games_; }
  OnlineGame* online() { return &online_; }
  OnlineForm* online_setup() { return &online_setup_; }
  JoinForm* joining() { return &joining_; }
  KeptSeats* seats() { return &seats_; }
  AnalysisBoard* analysis() { return &analysis_; }
  ReviewView* review() { return &review_; }
  ExerciseView* exercises() { return &exercises_; }
  QString notice() const { return host_.words(host_.notices()); }

  Q_INVOKABLE void dismiss_notice() { host_.dismiss_notices(); }
  /// Asks a screen reader to say the item's accessible name now.
  Q_INVOKABLE static void alert(QQuickItem* item);
  /// To the clipboard.
  Q_INVOKABLE static void copy(const QString& text);

 Q_SIGNALS:
  void notice_changed();

 private:
  void translate_qt();

  Host host_;
  Preferences preferences_{host_};
  DataTransferView data_transfer_{host_};
  Players players_{host_};
  LocalGame local_{host_};
  SetupForm setup_{host_, players_, local_};
  SavedGamesView saved_games_{host_, players_, local_};
  OnlineGame online_{host_};
  OnlineForm online_setup_{host_, players_, online_};
  JoinForm joining_{host_, players_, online_};
  KeptSeats seats_{host_, online_};
  AnalysisBoard analysis_{host_};
  ReviewView review_{host_, players_, local_, analysis_};
  ExerciseView exercises_{host_, players_};
  std::unique_ptr<QTranslator> translator_;
  QTranslator qt_translator_;  ///< For the file dialog.
};

}  // namespace noughts::desktop
