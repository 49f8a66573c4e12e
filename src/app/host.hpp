#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/node.hpp"
#include "board/random.hpp"
#include "library/library.hpp"
#include "screens/game_screen.hpp"
#include "session/puzzle_book.hpp"

namespace noughts::app {

class Host;
class Network;
class Screen;
struct KeptReview;

using Act = std::function<void()>;

/// Something that a front end is doing for the core, such as thinking or a request. It is called
/// off when this goes.
class Errand {
 public:
  Errand() = default;
  Errand(Host& host, std::int64_t ticket) : host_(&host), ticket_(ticket) {}
  Errand(Errand&& other) noexcept { *this = std::move(other); }
  Errand& operator=(Errand&& other) noexcept;
  ~Errand();

  /// Whether more can come of it.
  explicit operator bool() const;
  std::int64_t ticket() const { return ticket_; }

 private:
  Host* host_ = nullptr;
  std::int64_t ticket_ = 0;
};

struct LanguageEntry {
  std::string code;
  std::string name;
};

/// What the front end has told of its browser or its desktop.
struct Surroundings {
  std::string base{};  ///< The menu's address, which ends in a slash.
  std::string language = "en";
  std::vector<LanguageEntry> languages{};
  bool prefers_contrast = false;
  bool prefers_dark = false;
  bool prefers_calm = false;  ///< Reduced motion.
  bool can_install = false;
  bool is_hidden = false;
  bool is_unencrypted = false;       ///< The page came by plain http from another computer.
  std::optional<bool> has_server{};  ///< None until that is known.
  Message storage_trouble{};
};

/// All that a screen can ask of a front end. It only gathers the wishes; `App` passes them on.
class Host {
 public:
  using Reply = std::function<void(const Fields&)>;

  Host(Library& library, Network& network, std::uint64_t seed);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host();

  Library& library() const { return *library_; }
  Network& network() const { return *network_; }
  std::uint64_t next_seed() { return random_.next(); }
  const Surroundings& surroundings() const { return surroundings_; }
  std::optional<PuzzleBook>& puzzle_book() { return puzzle_book_; }
  /// The last review, kept so that it can be returned to.
  std::shared_ptr<KeptReview>& review() { return review_; }
  /// The route of the study whose position was last searched for.
  std::string& last_study() { return last_study_; }
  /// A picture that is being drawn. It outlasts the dialog that asked for it.
  Errand& drawing() { return drawing_; }
  /// The contents of the file that came with the command in hand.
  std::string_view attachment() const { return attachment_; }

  /// The settings, and in a browser the seats.
  const Json& kept() const { return kept_; }
  std::string setting(const std::string& key) const;
  /// Null forgets it.
  void keep(const std::string& key, const Json& value);
  /// The profile of whoever is playing; empty for a guest.
  std::string player() const;

  void go(std::string route);
  /// As `go`, but Back will not return to the present screen.
  void replace(std::string route);
  void show(std::unique_ptr<Screen> screen);

  /// `build` is called for each view, until `close_dialog`.
  void open_dialog(std::function<Node()> build) { dialog_ = std::move(build); }
  void close_dialog() { dialog_ = nullptr; }
  /// In the bar of notices, until it is dismissed.
  void tell(const Message& notice);
  bool succeeded(const auto& result) {
    if (!result) tell(result.error());
    return result.has_value();
  }
  /// Replaces the last such trouble. An empty message ends it.
  void note_storage_trouble(const Message& trouble);
  /// To a screen reader.
  void announce(const std::vector<Message>& lines);
  void effect(const char* kind, const Node& details = Node::object({}));
  /// An effect that is answered, perhaps more than once.
  [[nodiscard]] Errand ask(const char* kind, const Node& details, Reply reply);
  /// Has the screen polled again, at the latest after that long.
  void wake_in(Time delay);

 private:
  friend class Errand;
  friend class App;

  void call_off(std::int64_t ticket);

  Library* library_;
  Network* network_;
  Random random_;
  Surroundings surroundings_;
  std::optional<PuzzleBook> puzzle_book_;
  std::shared_ptr<KeptReview> review_;
  std::string last_study_;
  std::string_view attachment_;
  Json kept_ = Json::object();
  std::function<Node()> dialog_;
  std::vector<Message> notices_;
  /// Those that stood there before the latest tap. They go if it leads to another screen.
  std::vector<Message> old_notices_;
  List effects_;
  std::map<std::int64_t, Reply> replies_;
  std::int64_t last_ticket_ = 0;
  std::optional<Time> wake_in_;
  std::optional<std::string> next_route_;
  bool is_new_place_ = false;
  std::unique_ptr<Screen> next_screen_;
  Errand drawing_;
};

}  // namespace noughts::app
