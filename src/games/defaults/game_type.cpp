#include "games/defaults/game_type.hpp"

namespace noughts {

std::optional<Message> proved_reason(const std::string& cell, const engine::Value& value) {
  if (!value.proof) return std::nullopt;
  switch (value.proof->result) {
    case engine::Proof::Result::win:
      return counted("{1} wins for sure in {0} move.", "{1} wins for sure, in {0} moves or fewer.",
                     (value.proof->length + 1) / 2, cell);
    case engine::Proof::Result::loss:
      return message("{0} keeps trying, but the other player can win after any move.", cell);
    case engine::Proof::Result::draw: break;
  }
  return message("{0} keeps the draw.", cell);
}

Message estimated_reason(const std::string& cell) {
  return message("{0} looks like the best move.", cell);
}

}  // namespace noughts
