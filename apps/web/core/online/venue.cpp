#include "online/protocol/answers.hpp"
#include "web/core/online/api.hpp"
#include "web/core/online/browser_network.hpp"
#include "web/core/online/seats.hpp"

namespace noughts::app {
namespace {

class BrowserVenue final : public Venue {
 public:
  explicit BrowserVenue(Host& host) : host_(&host) {}

  void create(const online::NewGame& game) override {
    creating_ = ask_server(*host_, {"games", online::write(game)}, [this](const Answer& answer) {
      const auto ticket = answer ? online::read_ticket(*answer) : failure(answer.error().cause);
      refusal_ = ticket ? Message() : ticket.error();
      if (!ticket) return;
      Seats(*host_).keep(ticket->id, ticket->token);
      host_->replace(ticket->id);
    });
  }
  bool is_creating() const override { return static_cast<bool>(creating_); }
  Message refusal() const override { return refusal_; }

 private:
  Host* host_;
  Message refusal_;
  Errand creating_;
};

}  // namespace

std::unique_ptr<Venue> BrowserNetwork::venue(Host& host) {
  return std::make_unique<BrowserVenue>(host);
}

}  // namespace noughts::app
