#include "desktop/host/sound/score.hpp"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace noughts::desktop {
namespace {

void add_note(std::vector<float>& samples, const QJsonObject& note) {
  constexpr double rise = 0.004;
  constexpr double last_share = 0.001;
  const double seconds = note["seconds"].toDouble();
  const double hertz = note["hertz"].toDouble();
  const double gain = note["gain"].toDouble();
  const auto first = static_cast<std::size_t>(note["at"].toDouble() * samples_a_second);
  const auto count = static_cast<std::size_t>(seconds * samples_a_second);
  samples.resize(std::max(samples.size(), first + count));
  for (std::size_t index = 0; index < count; ++index) {
    const double time = static_cast<double>(index) / samples_a_second;
    const double share =
        time < rise ? time / rise : std::pow(last_share, (time - rise) / (seconds - rise));
    samples[first + index] +=
        static_cast<float>(gain * share * std::sin(2 * std::numbers::pi * hertz * time));
  }
}

}  // namespace

std::vector<float> synthesise(const QString& name) {
  QFile file(":/art/sounds.json");
  if (!file.open(QIODevice::ReadOnly)) return {};
  const QJsonArray notes = QJsonDocument::fromJson(file.readAll())[name].toArray();
  std::vector<float> samples;
  for (const auto& note : notes) add_note(samples, note.toObject());
  return samples;
}

}  // namespace noughts::desktop
