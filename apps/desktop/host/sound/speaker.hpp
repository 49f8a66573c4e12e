#pragma once

#include <QStringList>
#include <QThreadPool>
#include <mutex>

namespace noughts::desktop {

/// Plays sounds through ALSA, which PipeWire and PulseAudio serve too. The device is open only
/// while something sounds, on a thread of its own. With no device, nothing happens.
class Speaker {
 public:
  Speaker();

  /// A name in art/sounds.json. It is mixed with whatever is sounding.
  void play(const QString& name);

 private:
  void play_all_asked();
  QStringList take_asked();

  std::mutex mutex_;
  QStringList asked_;
  QThreadPool thread_;  ///< Last, since it waits for the last sound.
};

}  // namespace noughts::desktop
