#include "desktop/analysis/analysis_board.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>

#include "base/encoding.hpp"
#include "coach/valuation.hpp"
#include "records/record_file.hpp"
#include "screens/game_form.hpp"
#include "text/descriptions.hpp"

namespace noughts::desktop {

QString AnalysisBoard::game() const {
  return QString::fromStdString(familiar_name(study().rules()));
}

void AnalysisBoard::set_game(const QString& name) {
  const auto rules = parse_typed_game(name.toStdString());
  rules ? open(coach::Study({.rules = *rules})) : refuse(rules.error());
}

QString AnalysisBoard::title() const { return host().words(game_title(study().rules())); }

void AnalysisBoard::show(int count) {
  session_.show(static_cast<std::size_t>(std::max(count, 0)));
  publish();
  Q_EMIT moved();
}

QVariantList AnalysisBoard::best() const {
  QVariantList list;
  for (const auto& [cell, value] : session_.best()) {
    list << QVariantMap{
        {"name", QString::fromStdString(cell_name(cell))},
        {"cell", QPoint(cell.column, cell.row)},
        {"value", host().words(coach::value_label(value, study().position().turn()))}};
  }
  return list;
}

void AnalysisBoard::open(coach::Study study) {
  session_.open(std::move(study));
  publish();
  Q_EMIT replaced();
}

void AnalysisBoard::read(const QString& text) {
  if (const Result<> done = session_.read(text.toStdString()); !done) return refuse(done.error());
  publish();
  Q_EMIT replaced();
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
  session_.show(study().shown());  // Its ranking starts afresh, with the table.
  publish();
}

void AnalysisBoard::rest() {
  worker_.cancel();
  table_.reset();
}

void AnalysisBoard::play(Cell cell) {
  if (const Result<> done = session_.play(cell); !done) return refuse(done.error());
  publish();
  Q_EMIT moved();
}

void AnalysisBoard::refuse(const Message& reason) {
  problem_ = reason;
  Q_EMIT changed();
  Q_EMIT announced(problem());
}

void AnalysisBoard::publish() {
  problem_.reset();
  worker_.cancel();
  look_further();
  Q_EMIT notation_changed();
  Q_EMIT changed();
  Q_EMIT announced(status());
}

void AnalysisBoard::look_further() {
  const auto time = session_.next_look();
  if (!table_ || !time) return;
  worker_.start(
      [asked = session_.position(), time = *time, table = table_](std::stop_token cancel) {
        return rank_moves(asked, time, *table, std::move(cancel));
      },
      [this](std::vector<engine::RankedMove> best) {
        session_.take(std::move(best));
        look_further();
        Q_EMIT changed();
      });
}

}  // namespace noughts::desktop
