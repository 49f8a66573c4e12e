#pragma once

#include <optional>
#include <string>

#include "app/blocks.hpp"
#include "app/online/network.hpp"
#include "screens/club_words.hpp"

namespace noughts::app {

/// What the club's screens share: the server and the member, which can change at any time, and
/// what is shown while there is no club to show.
class ClubScreen : public Screen {
 public:
  using Screen::Screen;

  Node view() final;
  void poll() override;

 protected:
  /// Forgets what was heard, and asks anew. The server or the member may be another.
  virtual void begin() = 0;
  virtual Message title() const = 0;
  virtual std::string back() const { return "#lobby"; }
  virtual List blocks() = 0;

  const Club& club() const { return club_; }
  bool has_begun() const { return has_begun_; }
  [[nodiscard]] Errand ask(const std::string& route, TakeAnswer take) const {
    return ask_club(host(), club_, route, "", std::move(take));
  }
  /// Shows the cause in place of the screen, with a way to try again. Empty ends that.
  void fail(const Message& cause) { failure_ = cause; }
  /// Where there is a choice of server: which one this is, and a way to another.
  Node server_line();

 private:
  Node server_form();

  Club club_;
  bool has_begun_ = false;
  bool is_choosing_ = false;
  Message failure_;
  Field server_;
};

/// What `read` makes of the answer of a route that every club has.
template <class T>
Result<T> read_club_answer(const Answer& answer, Result<T> (*read)(std::string_view)) {
  if (is_refused(answer, Status::not_found)) return failure(no_club_line());
  return read_answer(answer, read);
}

Node waiting_line();
/// A face, a name, a line about them and perhaps a button.
Node member_banner(const Host& host, const std::string& name, const Message& detail,
                   const Node& action);

}  // namespace noughts::app
