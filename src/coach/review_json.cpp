#include "coach/review_json.hpp"

#include <cmath>

#include "coach/review_words.hpp"
#include "json/fields.hpp"
#include "records/names.hpp"

namespace noughts::coach {

std::string review_json(const Review& review, const Language* language) {
  Json object{{"moves", Json::array()}};
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
    const ReviewedMove& move = review.moves[ply];
    const auto thousandths = std::lround(for_x(move.value, move.mover).expectation * 1000);
    Json entry{{"move", cell_name(move.cell)},
               {"verdict", render(grade_label(move.grade))},
               {"better", move.better ? Json(cell_name(move.better->cell)) : Json()},
               {"proved", move.is_proved},
               {"value", static_cast<double>(thousandths) / 1000},
               {"value_proved", move.value.proof.has_value()}};
    if (language != nullptr) {
      entry["headline"] = (*language)(headline(review, ply));
      for (const Message& line : remarks(review, ply))
        entry["remarks"].push_back((*language)(line));
    }
    object["moves"].push_back(std::move(entry));
  }
  if (language != nullptr) {
    for (const Mark mark : both_marks)
      object["summary"].push_back((*language)(summary(review, mark)));
  }
  return dump(object);
}

}  // namespace noughts::coach
