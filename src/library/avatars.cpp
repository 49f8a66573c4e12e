#include "base/unicode.hpp"
#include "library/library.hpp"
#include "library/tables.hpp"

namespace noughts {

Result<> check_avatar(const Avatar& avatar) {
  constexpr std::size_t longest_picture = 24;
  constexpr std::size_t none = std::string::npos;
  const auto& [picture, colour] = avatar;
  if (picture.size() > longest_picture ||
      picture.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != none) {
    return failure("A picture is a short name in small letters, such as cat, and not '{0}'.",
                   excerpt(picture));
  }
  const bool is_colour = colour.size() == std::string_view("#rrggbb").size() &&
                         colour.starts_with('#') &&
                         colour.find_first_not_of("0123456789abcdefABCDEF", 1) == none;
  if (!colour.empty() && !is_colour)
    return failure("A colour is written as #rrggbb, and not as '{0}'.", excerpt(colour));
  return {};
}

Result<Avatar> Library::avatar_of(const std::string& name) {
  return ask<Avatar>(Access::read, [&](Tables& tables) { return tables.avatar(name); });
}

Result<> Library::set_avatar(const std::string& name, const Avatar& avatar) {
  if (auto checked = check_avatar(avatar); !checked) return checked;
  return with_tables(Access::write, [&](Tables& tables) -> Result<> {
    raise_points(tables, name, 0);
    tables.set_avatar(name, avatar);
    return {};
  });
}

}  // namespace noughts
