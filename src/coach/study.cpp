#include "coach/study.hpp"

#include "records/explain.hpp"
#include "records/sgf.hpp"
#include "records/sgf_values.hpp"

namespace noughts::coach {

Result<Study> Study::of(GameTree tree, std::size_t place) {
  Study study(tree.rules());
  study.tree_ = std::move(tree);
  study.line_.clear();
  const std::vector<NodeId> nodes = study.tree_.preorder();
  if (place < nodes.size() && study.show(nodes[place])) return study;
  return study.show(GameTree::root).map([&] { return std::move(study); });
}

std::size_t Study::place() const {
  const std::vector<NodeId> nodes = tree_.preorder();
  return static_cast<std::size_t>(std::ranges::find(nodes, node()) - nodes.begin());
}

Result<> Study::show(NodeId node) {
  auto record = line_to(tree_, node);
  if (!record) return failure(record.error());
  shown_ = Walkthrough(std::move(*record));
  if (std::ranges::count(line_, node) == 0) line_ = tree_.line_through(node);
  depth_ = static_cast<std::size_t>(std::ranges::find(line_, node) - line_.begin());
  return {};
}

Result<> Study::play(Cell cell) {
  if (position().awaits_chance() && position().size().contains(cell)) return draw_board(cell);
  const auto known = tree_.find_child(node(), position().turn(), {cell});
  return known ? show(*known) : add_line(std::array{cell});
}

Result<> Study::add_line(std::span<const Cell> cells) {
  if (const auto illegal = position().check(cells.front()))
    return failure(explain(*illegal, position(), cells.front()));
  return edit([&] {
    std::vector<NodeId> added{node()};
    for (Mark mover = position().turn(); const Cell cell : cells) {
      const auto known = tree_.find_child(added.back(), mover, {cell});
      added.push_back(known ? *known : tree_.add(added.back(), mover, Move{cell}));
      mover = other(mover);
    }
    return added[1];
  });
}

Result<> Study::draw_board(Cell cell) {
  if (!position().may_send_to(board_of(cell)))
    return failure(explain(Illegal::barred, position(), cell));
  return edit([&] {
    ++edition_;
    const GameTree::Node& waiting = tree_[node()];
    const Move move{waiting.move.value_or(Move{}).cell, board_of(cell)};
    const auto known = tree_.find_child(waiting.parent, waiting.mover, move);
    const bool is_bare = waiting.first_child == GameTree::none;
    if (!known && !is_bare) return tree_.add(waiting.parent, waiting.mover, move);
    if (!known) tree_.replace_move(node(), move, waiting.mover);
    if (known && is_bare && waiting.properties.empty()) tree_.erase(node());
    return known.value_or(node());
  });
}

bool Study::can_promote() const {
  return std::ranges::any_of(std::span(line_).subspan(1, depth_), [this](NodeId step) {
    return tree_[tree_[step].parent].first_child != step;
  });
}

Result<> Study::promote() {
  return edit([this] {
    ++edition_;
    tree_.promote(node());
    return node();
  });
}

Result<> Study::erase() {
  if (!can_erase()) return failure("There is no move to delete.");
  return edit([this] {
    // After a set-up, the move may be all that shows whose turn it is.
    const NodeId parent = tree_[node()].parent;
    const auto before = line_to(tree_, parent);
    tree_.erase(node());
    if (before && before != line_to(tree_, parent))
      tree_.set(parent, "PL", sgf::colours[before->first]);
    return parent;
  });
}

Result<> Study::write_comment(std::string_view comment) {
  if (typing_ == std::pair(revision_, node())) {
    set_comment(tree_, node(), comment);
    typing_.first = ++revision_;
    return {};
  }
  const auto write = [&] {
    set_comment(tree_, node(), comment);
    return node();
  };
  return edit(write).map([this] { typing_ = {revision_, node()}; });
}

Result<> Study::write_move_sign(std::string_view sign) {
  return edit([&] {
    set_move_sign(tree_, node(), sign);
    return node();
  });
}

Result<> Study::toggle(Markup markup) {
  std::vector<Markup> all = markup_of(tree_, node());
  const bool removes = std::ranges::any_of(all, [&](const Markup& old) {
    return old.cell == markup.cell && old.shape == markup.shape &&
           (markup.label.empty() || old.label == markup.label);
  });
  std::erase_if(all, [&](const Markup& old) { return old.cell == markup.cell; });
  for (int index = 0; markup.shape == Markup::Shape::label && markup.label.empty(); ++index) {
    const std::string letters = column_name(index);
    if (std::ranges::count(all, letters, &Markup::label) == 0) markup.label = letters;
  }
  if (!removes) all.push_back(std::move(markup));
  return edit([&] {
    set_markup(tree_, node(), all);
    return node();
  });
}

Result<> Study::edit(const std::function<NodeId()>& change) {
  constexpr std::size_t most_remembered_bytes = std::size_t{16} << 20U;
  Snapshot before{write_tree(tree_), place()};
  const NodeId changed = change();
  line_.clear();
  if (auto valid = check_limits(tree_).and_then([&] { return show(changed); }); !valid)
    return restore(before).and_then([&] { return valid; });
  ++revision_;
  later_.clear();
  earlier_.push_back(std::move(before));
  const std::size_t most_steps = 1 + (most_remembered_bytes / earlier_.back().tree.size());
  if (earlier_.size() > most_steps) earlier_.erase(earlier_.begin());
  return {};
}

Result<> Study::restore(const Snapshot& snapshot) {
  auto tree = read_tree(snapshot.tree);
  if (!tree) return failure(tree.error());
  tree_ = std::move(*tree);
  line_.clear();
  ++edition_;
  return show(tree_.preorder().at(snapshot.place));
}

Result<> Study::travel(std::vector<Snapshot>& from, std::vector<Snapshot>& to) {
  if (from.empty())
    return failure(
        explain(&from == &later_ ? Unavailable::nothing_to_redo : Unavailable::nothing_to_undo));
  Snapshot now{write_tree(tree_), place()};
  return restore(from.back()).map([&] {
    from.pop_back();
    to.push_back(std::move(now));
    ++revision_;
  });
}

}  // namespace noughts::coach
