#include "desktop/analysis/analysis_board.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>

#include "base/encoding.hpp"
#include "records/record_file.hpp"
#include "text/descriptions.hpp"

namespace noughts::desktop {
namespace {

constexpr std::size_t moves_ranked = 4;
/// A first answer comes at once. Each later one takes four times as long, up to the last.
constexpr std::chrono::milliseconds first_look{60};
constexpr std::chrono::seconds last_look{3};

}  // namespace

BoardScene AnalysisBoard::scene() const {
  BoardScene scene = scene_of(position(), study_.last_move());
  for (int rank = 0; const auto& move : best_)
    scene.pointers.push_back({.cell = move.cell, .rank = ++rank});
  return scene;
}

QString AnalysisBoard::game() const {
  return QString::fromStdString(familiar_name(study_.rules()));
}

void AnalysisBoard::set_game(const QString& name) {
  const auto rules = parse_ruleset(name.trimmed().toStdString());
  rules ? open(coach::Study({.rules = *rules})) : refuse(rules.error());
}

QString AnalysisBoard::title() const { return host().words(game_title(study_.rules())); }

QString AnalysisBoard::status() const {
  return host().words(position().awaits_chance()
                          ? message("Click the board that chance is to draw.")
                          : describe_position(position()));
}

void AnalysisBoard::show(int count) {
  study_.show(static_cast<std::size_t>(std::max(count, 0)));
  publish();
  Q_EMIT moved();
}

QVariantList AnalysisBoard::best() const {
  QVariantList list;
  for (const auto& [cell, value] : best_) {
    list << QVariantMap{{"name", QString::fromStdString(cell_name(cell))},
                        {"cell", QPoint(cell.column, cell.row)},
                        {"value", host().words(coach::value_label(value, position().turn()))}};
  }
  return list;
}

void AnalysisBoard::open(coach::Study study) {
  study_ = std::move(study);
  publish();
  Q_EMIT replaced();
}

void AnalysisBoard::read(const QString& text) {
  coach::Study study = study_;
  const Result<> done = study.read(text.toStdString());
  done ? open(std::move(study)) : refuse(done.error());
}

void AnalysisBoard::paste() {
  const QString text = QGuiApplication::clipboard()->text();
  text.trimmed().isEmpty() ? refuse(message("The clipboard holds no text.")) : read(text);
}

QString AnalysisBoard::open_file(const QUrl& file, const QString& encoding) {
  const auto found = read_record_file(path_of(file), encoding_of(encoding));
  if (!found && needs_encoding(found.error())) return host().words(found.error());
  found ? open(coach::Study(found->records.front())) : refuse(found.error());
  return {};
}

void AnalysisBoard::wake() {
  table_ = std::make_shared<engine::TranspositionTable>();
  publish();
}

void AnalysisBoard::rest() {
  worker_.cancel();
  table_.reset();
}

void AnalysisBoard::play(Cell cell) {
  const Result<> done = study_.play(cell);
  done ? show(shown()) : refuse(done.error());
}

void AnalysisBoard::refuse(const Message& reason) {
  problem_ = reason;
  Q_EMIT changed();
  Q_EMIT announced(problem());
}

void AnalysisBoard::publish() {
  problem_.reset();
  best_.clear();
  worker_.cancel();
  if (table_ && position().legal_count() > 0) rank_moves(first_look);
  Q_EMIT notation_changed();
  Q_EMIT changed();
  Q_EMIT announced(status());
}

void AnalysisBoard::rank_moves(std::chrono::milliseconds time) {
  worker_.start(
      [asked = position(), time, table = table_](std::stop_token cancel) {
        return engine::analyse(asked, {.time = time, .cancel = std::move(cancel)}, *table,
                               moves_ranked);
      },
      [this, time](engine::Analysis analysis) {
        best_ = std::move(analysis.moves);
        const auto is_proved = [](const auto& move) { return move.value.proof.has_value(); };
        if (time < last_look && !std::ranges::all_of(best_, is_proved)) rank_moves(4 * time);
        Q_EMIT changed();
      });
}

}  // namespace noughts::desktop
