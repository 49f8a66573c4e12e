#include "desktop/host/sound/speaker.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <limits>
#include <memory>
#include <utility>

#include <alsa/asoundlib.h>

#include "desktop/host/sound/score.hpp"

namespace noughts::desktop {
namespace {

using Device = std::unique_ptr<snd_pcm_t, decltype(&snd_pcm_close)>;

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA's type of handler.
void keep_quiet(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                const char* /*format*/, ...) {}

/// Null if there is none, or if another program has it to itself.
Device open_device() {
  constexpr unsigned buffered_microseconds = 60'000;
  // ALSA would explain at length on the terminal.
  snd_lib_error_set_handler(keep_quiet);
  snd_pcm_t* opened = nullptr;
  if (snd_pcm_open(&opened, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0)
    return {nullptr, snd_pcm_close};
  Device device(opened, snd_pcm_close);
  if (snd_pcm_nonblock(opened, 0) < 0 ||
      snd_pcm_set_params(opened, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 1,
                         samples_a_second, 1, buffered_microseconds) < 0)
    device.reset();
  return device;
}

void mix_into(std::deque<float>& mix, const std::vector<float>& sound) {
  mix.resize(std::max(mix.size(), sound.size()));
  std::ranges::transform(sound, mix, mix.begin(), std::plus());
}

/// Takes a hundredth of a second off the mix. False if the device has gone.
bool write_some(snd_pcm_t* device, std::deque<float>& mix) {
  std::vector<std::int16_t> chunk(samples_a_second / 100);
  for (std::int16_t& sample : chunk) {
    if (mix.empty()) break;
    sample = static_cast<std::int16_t>(std::clamp(mix.front(), -1.0F, 1.0F) *
                                       std::numeric_limits<std::int16_t>::max());
    mix.pop_front();
  }
  const snd_pcm_sframes_t written = snd_pcm_writei(device, chunk.data(), chunk.size());
  return written >= 0 || snd_pcm_recover(device, static_cast<int>(written), 1) == 0;
}

}  // namespace

Speaker::Speaker() {
  thread_.setMaxThreadCount(1);
  // Or it would wake later, only to end.
  thread_.setExpiryTimeout(0);
}

void Speaker::play(const QString& name) {
  const std::scoped_lock lock(mutex_);
  if (asked_.isEmpty()) thread_.start([this] { play_all_asked(); });
  if (!asked_.contains(name)) asked_ << name;
}

QStringList Speaker::take_asked() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(asked_, {});
}

void Speaker::play_all_asked() {
  std::deque<float> mix;
  const auto has_more = [&] {
    for (const QString& name : take_asked()) mix_into(mix, synthesise(name));
    return !mix.empty();
  };
  if (!has_more()) return;
  const Device device = open_device();
  if (!device) return;
  while (has_more()) {
    if (!write_some(device.get(), mix)) return;
  }
  snd_pcm_drain(device.get());
}

}  // namespace noughts::desktop
