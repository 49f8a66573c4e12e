#include "desktop/with_app.hpp"

namespace noughts::test {
namespace {

using Hosting = WithApp;

TEST_F(Hosting, TheComputerRepliesAndTheGameOutlivesTheApp) {
  ann->go("#play");
  ann->play("b2");
  ann->wait_until([&] { return !ann->app().is_busy(); });
  const Json board = ann->view().at("board");
  EXPECT_NE(board.at("o"), "");
  const std::string route = ann->route();

  reopen();
  ann->go(route);
  EXPECT_EQ(ann->view().at("board").at("x"), board.at("x"));
  EXPECT_EQ(ann->view().at("board").at("o"), board.at("o"));
}

}  // namespace
}  // namespace noughts::test
