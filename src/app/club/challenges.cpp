#include "app/club/challenges.hpp"

#include "app/diagrams.hpp"
#include "online/protocol/requests.hpp"
#include "screens/club_words.hpp"

namespace noughts::app {

Node card_row(const Host& host, const Node& button, const online::Card& card) {
  return button.with("picture", picture_of(host, card.rules)).with("detail", card_terms(card));
}

Node Challenges::row(const Club& club, const online::Card& card, bool is_open) {
  const Act open = only_if(is_open, [this, club, card] { ask_for_answer(club, card); });
  return card_row(*host_, button("challenge:" + card.id, challenge_title(card), open, "entry"),
                  card)
      .with("isCurrent", is_open);
}

void Challenges::ask_for_answer(const Club& club, const online::Card& card) {
  const std::string game = "games/" + card.id;
  // With a session, both are safe to repeat.
  const Act accept = [this, club, game, route = club.address_of(card.id)] {
    answering_ = ask_club(*host_, club, game + "/join", online::write(online::Join{}),
                          [this, route](const Answer& answer) {
                            answer ? host_->go(route) : host_->tell(answer.error().cause);
                          });
  };
  const Act decline = [this, club, game, id = card.id] {
    const std::string body = online::write(online::TakeAction{Action::decline});
    answering_ = ask_club(*host_, club, game + "/actions", body, [this, id](const Answer& answer) {
      answer || answer.error().is(Status::not_found) ? declined_(id)
                                                     : host_->tell(answer.error().cause);
    });
  };
  host_->open_dialog([host = host_, card, accept, decline] {
    return dialog(*host, challenge_title(card), {text(card_terms(card))},
                  {button("accept", message("Accept"), closing(*host, accept), "primary"),
                   button("decline", message("Decline"), closing(*host, decline))},
                  message("Later"));
  });
}

}  // namespace noughts::app
