#pragma once

#include <string>

#include "json/fields.hpp"

/// What a server says of one game of classic, in which the page's player is X.
namespace noughts::test::served {

inline const std::string id = "uFhfWQPy4L1jLfIbP9c07K";
inline const std::string link = "http://noughts.test/" + id;

inline Json ticket() { return {{"id", id}, {"token", "secret"}, {"mark", "x"}}; }

/// A game with no moves yet, but for the `changes`.
inline Json state(const char* changes = "{}") {
  Json view = Json::parse(R"({"type": "state", "game": "3x3k3", "first": "x", "you": "x",
    "players": {"x": "Ann", "o": "Bo"}, "computers": {}, "moves": [], "revision": 1, "turn": "x",
    "series": {"games": 1, "played": 0, "x": 0, "o": 0}, "result": "open",
    "can": ["move", "resign", "draw"]})");
  view["id"] = id;
  view.merge_patch(Json::parse(changes));
  return view;
}

inline Json waiting() {
  Json view = state(R"({"players": {"o": null}, "can": ["cancel"]})");
  view["invitation"] = {{"link", link}, {"code", "K7M2QX"}, {"reach", "public"}};
  return view;
}

/// It may still be cancelled, since its clocks have not started.
inline Json timed() {
  return state(R"({"time_control": {"initial": 300, "increment": 3}, "can": ["move", "cancel"],
    "clock": {"x": 300000, "o": 300000}})");
}

}  // namespace noughts::test::served
