#include "desktop/setup/form_view.hpp"

#include <utility>

namespace noughts::desktop {

FormView::FormView(Host& host) : BoardSource(host) {
  connect(this, &FormView::edited, this, &FormView::publish);
  connect(&host, &Host::language_changed, this, &FormView::publish);
  connect(&host, &Host::language_changed, this, &FormView::translated);
  publish();
}

QVariant FormView::games() const {
  const auto choice = game_choice(false);
  QVariantList list;
  for (const CatalogueEntry* game : choice.values) {
    list << QVariantMap{{"name", QString::fromUtf8(game->name)},
                        {"title", host().words(choice.options[choice.index_of(game)].label)},
                        {"picture", QString::fromUtf8(describe(game->rules).picture)},
                        {"custom", game->is_custom}};
  }
  return list;
}

QStringList FormView::rules_text() const {
  QStringList lines;
  for (const Message& line : describe(form_.shown_rules()).guide) lines << host().words(line);
  return lines;
}

void FormView::pick(const QString& choice, int index) {
  const auto take = takers_.at(choice);  // A copy, since taking a value offers them all anew.
  take(static_cast<std::size_t>(index));
  publish();
}

void FormView::edit(int& number, int value) {
  if (std::exchange(number, value) != value) Q_EMIT edited();
}

void FormView::show(const char* name, FormChoice choice) {
  QStringList options;
  for (const Option& option : choice.options) options << host().words(option.label);
  choices_[name] = QVariantMap{{"title", host().words(choice.question)},
                               {"options", options},
                               {"current", static_cast<int>(choice.current)},
                               {"detail", host().words(choice.options[choice.current].detail)}};
  takers_[name] = std::move(choice.pick);
}

void FormView::publish() {
  show("game", form_.games());
  show("variant", form_.variants());
  show("players", form_.players());
  show("opponent", form_.computers(true));
  show("series", form_.series());
  show("mark", form_.marks());
  show("first", form_.beginners());

  const Record example = example_game(form_.shown_rules());
  example_ = example.position_after(example.moves.size());
  example_move_ = example.moves.back();
  Q_EMIT changed();
  Q_EMIT replaced();
}

}  // namespace noughts::desktop
