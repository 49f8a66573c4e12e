#include "cli/game/invitation_view.hpp"

#include "online/client/link.hpp"
#include "online/protocol/qr_code.hpp"
#include "screens/online_words.hpp"

namespace noughts::cli {

void show_qr_code(const Console& console, const std::string& link) {
  const auto code = online::QrCode::of(link);
  if (!code || code->side() > console.screen().width) return;
  // The light modules are the ink, which is right on a dark screen even with no colour.
  constexpr std::array<const char*, 4> blocks{"█", "▄", "▀", " "};
  std::string text;
  for (int row = 0; row < code->side(); row += 2) {
    if (console.has_colour()) text += "\033[97;40m";
    for (int column = 0; column < code->side(); ++column) {
      text += blocks[(code->is_dark(column, row) ? 1U : 0U) +
                     (code->is_dark(column, row + 1) ? 2U : 0U)];
    }
    text += console.has_colour() ? "\033[0m\n" : "\n";
  }
  console.write(text);
}

void show_invitation(const Console& console, const online::Invitation& invitation) {
  console.say(message("Send your friend this link: {0}", invitation.link));
  if (const auto server = client::parse_server(invitation.link)) {
    console.say(message("Or give them the code {0} for {1}", invitation.code, server->url()));
  }
  console.say(reach_line(invitation.reach));
}

}  // namespace noughts::cli
