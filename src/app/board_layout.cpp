#include "app/board_layout.hpp"

#include <algorithm>

#include "base/scan.hpp"
#include "board/names.hpp"
#include "coach/review_words.hpp"
#include "records/notation.hpp"

namespace noughts::app {
namespace {

Node cell_node(std::optional<Cell> cell) { return cell ? Node(cell_name(*cell)) : Node(); }

Node pieces_of(const BoardScene& scene, std::span<const Move> moves, Mark mark) {
  std::string names;
  for (const Move& move : moves) {
    if (scene.position->at(move.cell) == mark) names += cell_name(move.cell) + ' ';
  }
  if (scene.pending && scene.position->turn() == mark) names += cell_name(*scene.pending);
  return names;
}

Node small_boards_of(const BoardScene& scene) {
  List states;
  for (const SmallBoard& board : scene.small_boards) {
    std::string_view state = board.is_open ? "open" : "full";
    if (board.is_playable && !scene.pending) state = "playable";
    if (board.owner) state = mark_name(*board.owner);
    states.emplace_back(state);
  }
  return states.empty() ? Node() : Node(states);
}

/// For each legal cell, the digits of the small boards to which it could lead.
Node destinations_of(const Position& position) {
  Json sends = Json::object();
  position.for_each_legal([&](Cell cell) {
    std::string digits;
    const Destination destination = position.destination(cell);
    for (const Square square : all_squares) {
      if (destination.boards[square.index()]) digits += std::to_string(square.digit());
    }
    sends[cell_name(cell)] = digits;
  });
  return Node::of(std::move(sends));
}

/// The cells that the keys 1 to 9 name, if they name any.
Node keypad_of(const Position& position) {
  List cells;
  for (const Square square : all_squares) {
    if (const auto cell = parse_cell(position, std::to_string(square.digit())))
      cells.emplace_back(cell_name(*cell));
  }
  return cells;
}

Node board_words() {
  return Node::object(
      {{"board", message("Board")},
       {"keys", message("Arrows move the cursor, and Enter plays. L goes to the last move.")},
       {"zoomOut", message("Zoom out")},
       {"zoomIn", message("Zoom in")},
       {"whole", message("Whole board")},
       {"last", message("Last move")},
       {"again", message("Tap it again to play.")}});
}

Node step(const char* name, const Message& label, bool is_enabled, Act act) {
  return button(name, label, only_if(is_enabled, std::move(act)))
      .with("icon", name)
      .with("repeats", true);
}

}  // namespace

Node BoardLayout::finish(Host& host) const {
  List buttons;
  for (const auto& [key, label, act, style] : commands)
    buttons.push_back(button(key, label, act, style));
  const auto list_more = [&host, title = title, more = more] {
    List items;
    for (const Command& one : more)
      items.push_back(button(one.key, one.label, closing(host, one.act)));
    return dialog(host, title, {group("menu", items)}, {}, message("Close"));
  };
  if (!more.empty()) {
    buttons.push_back(button("more", message("More"), [&host, list_more] {
                        host.open_dialog(list_more);
                      }).with("icon", "more"));
  }
  return Node::object({{"layout", "board"},
                       {"back", back},
                       {"title", title},
                       {"subtitle", subtitle},
                       {"status", status},
                       {"turn", turn ? Node(mark_name(*turn)) : Node()},
                       {"lead", mark_name(lead)},
                       {"board", board},
                       {"players", players},
                       {"notes", notes},
                       {"side", side},
                       {"commands", buttons}});
}

Node board_of(const BoardScene& scene, std::span<const Move> moves, int edition,
              const std::function<void(Cell)>& play, bool takes_moves) {
  const Position& position = *scene.position;
  const bool has_small_boards = !scene.small_boards.empty();
  const auto drawn = scene.last_move && !scene.pending ? scene.last_move->drawn : std::nullopt;
  List pointers;
  for (const auto& [cell, kind, rank] : scene.pointers) {
    pointers.push_back(Node::object({{"cell", cell_name(cell)},
                                     {"isMistake", kind == Pointer::Kind::mistake},
                                     {"rank", rank}}));
  }
  Handler handler;
  if (play) {
    handler = [play, size = scene.size()](const std::string& name) {
      if (const auto cell = parse_cell(size, name)) play(*cell);
    };
  }
  return Node::object(
             {{"edition", edition},
              {"width", scene.size().width},
              {"height", scene.size().height},
              {"x", pieces_of(scene, moves, Mark::x)},
              {"o", pieces_of(scene, moves, Mark::o)},
              {"lead", mark_name(scene.lead)},
              {"last", cell_node(scene.last_cell())},
              {"pending", cell_node(scene.pending)},
              {"pointers", pointers},
              {"mover", takes_moves ? Node(mark_name(position.turn())) : Node()},
              {"drawn", drawn ? Node(drawn->digit()) : Node()},
              {"line", scene.line
                           ? Node(List{cell_name(scene.line->first), cell_name(scene.line->last())})
                           : Node()},
              {"boards", small_boards_of(scene)},
              {"sends", has_small_boards && takes_moves ? destinations_of(position) : Node()},
              {"keypad", keypad_of(position)},
              {"words", board_words()}})
      .doing("board", std::move(handler));
}

std::span<const Move> shown_moves(const coach::Study& line) {
  return std::span(line.record().moves).first(line.shown());
}

List move_list(std::span<const Move> moves, std::size_t shown,
               const std::function<void(std::size_t)>& show, const coach::Review* review) {
  // A long game's list holds only the moves near the one that is shown. It moves in strides.
  constexpr std::size_t stride = 200;
  const std::size_t first = (std::max<std::size_t>(shown / stride, 1) - 1) * stride;
  const std::size_t count = moves.size();
  List entries;
  for (std::size_t ply = first; ply < std::min(count, first + (3 * stride)); ++ply) {
    entries.push_back(Node::object(
        {{"cell", cell_name(moves[ply].cell)},
         {"sign", review != nullptr ? coach::grade_sign(review->moves[ply].grade) : nullptr},
         {"label", review != nullptr ? coach::headline(*review, ply) : Message()}}));
  }
  const auto to = [&](std::size_t place) { return [show, place] { show(place); }; };
  return {Node::object({{"kind", "moves"},
                        {"label", message("Moves")},
                        {"first", first},
                        {"entries", std::move(entries)},
                        {"shown", shown}})
              .doing("moves",
                     [show](const std::string& place) {
                       show(parse_number<std::size_t>(place).value_or(0));
                     }),
          group("steps", {step("first", message("An empty board"), shown > 0, to(0)),
                          step("previous", message("Previous move"), shown > 0, to(shown - 1)),
                          step("next", message("Next move"), shown < count, to(shown + 1)),
                          step("last", message("Last move"), shown < count, to(count))})};
}

Command rules_command(Host& host, const Ruleset& rules) {
  return {"rules", message("Rules"), [&host, rules] {
            host.open_dialog([&host, rules] {
              const Description words = describe(rules);
              return dialog(host, words.title, {paragraph(words.guide)}, {}, message("Close"));
            });
          }};
}

}  // namespace noughts::app
