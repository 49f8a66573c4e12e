#pragma once

#include <vector>

#include "desktop/game/online_game.hpp"
#include "desktop/widgets/paged_list.hpp"
#include "store/store.hpp"

namespace noughts::desktop {

/// The online games that are under way, and the way back to them.
class KeptSeats : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(noughts::desktop::PagedList* list READ list CONSTANT)
  /// A seat's key in the list: the most recently used, until another is picked.
  Q_PROPERTY(QString selected MEMBER selected_ NOTIFY changed)
  /// What the selected one is, or nothing if there is none.
  Q_PROPERTY(QString label READ label NOTIFY changed)

 public:
  KeptSeats(Host& host, OnlineGame& game);

  PagedList* list() { return &list_; }
  QString label() const;

  Q_INVOKABLE void select_latest();
  /// Returns whether there was one.
  Q_INVOKABLE bool return_to_selected();
  Q_INVOKABLE void forget_selected();

 Q_SIGNALS:
  void changed();

 private:
  const KeptSeat* find_selected() const;
  std::vector<ListEntry> fetch(std::size_t skipped, int count) const;
  void refresh();

  Host* host_;
  OnlineGame* game_;
  std::vector<KeptSeat> seats_;
  PagedList list_;
  QString selected_;
};

}  // namespace noughts::desktop
