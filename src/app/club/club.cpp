#include "app/club/club.hpp"

#include "app/online/network.hpp"
#include "screens/club_words.hpp"

namespace noughts::app {

Errand ask_club(Host& host, const Club& club, const std::string& route, const std::string& body,
                TakeAnswer take) {
  const auto watch = [&host, club, take = std::move(take)](const Answer& answer) {
    const bool has_ended = is_refused(answer, Status::no_seat) && club.has_member();
    // Another tab may have signed in again meanwhile.
    if (has_ended && host.network().club(host) == club) {
      host.network().keep_sign_in(host, club, {});
      host.tell(ended_session_line());
    }
    take(answer);
  };
  return host.network().ask(host, {route, body, club.session, club.server}, watch);
}

}  // namespace noughts::app
