#pragma once

#include <QObject>
#include <QThreadPool>
#include <stop_token>
#include <utility>

namespace noughts::desktop {

/// Does one piece of thinking at a time for its owner, off the window's thread.
class Worker {
 public:
  explicit Worker(QObject* owner) : owner_(owner), threads_(owner) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { cancel(); }

  bool is_busy() const { return is_busy_; }

  /// Cancels what it was doing. `use` gets the result of `work(cancel)` on the owner's thread,
  /// unless this is cancelled too.
  void start(auto work, auto use) {
    threads_.start([this, stop = restart(), work = std::move(work), use]() mutable {
      auto deliver = [this, stop, use, result = work(stop)]() mutable {
        if (stop.stop_requested()) return;
        is_busy_ = false;
        use(std::move(result));
      };
      QMetaObject::invokeMethod(owner_, std::move(deliver), Qt::QueuedConnection);
    });
  }

  void cancel();

 private:
  std::stop_token restart();

  QObject* owner_;
  std::stop_source stop_{std::nostopstate};
  bool is_busy_ = false;
  QThreadPool threads_;
};

}  // namespace noughts::desktop
