#include "app/club/account_form.hpp"
#include "app/club/club_screen.hpp"
#include "app/files.hpp"
#include "app/routes.hpp"

namespace noughts::app {
namespace {

class AccountScreen final : public ClubScreen {
 public:
  AccountScreen(Host& host, std::string onward) : ClubScreen(host), onward_(std::move(onward)) {}

  std::string route() const override {
    return onward_.empty() ? "#account" : sign_in_route(onward_);
  }

 private:
  using Kind = AccountForm::Kind;

  Message title() const override { return message("Your account"); }
  std::string back() const override { return onward_.empty() ? "#lobby" : onward_; }

  void begin() override {
    form_.reset();
    sessions_.clear();
    trouble_ = {};
    if (club().has_member()) return list_sessions();
    recovery_.clear();
    open(Kind::sign_in);
    asking_ = ask("lobby", [this](const Answer& answer) {
      const auto lobby = read_club_answer(answer, online::read_lobby);
      takes_new_accounts_ = !lobby || lobby->takes_new_accounts;
      if (is_refused(answer, Status::not_found)) fail(lobby.error());
    });
  }

  void list_sessions() {
    asking_ = ask("me", [this](const Answer& answer) {
      const auto account = read_club_answer(answer, online::read_account);
      trouble_ = account ? Message() : account.error();
      if (!account) return;
      sessions_ = account->sessions;
      // Whoever runs the club can rename an account.
      if (account->name != club().name)
        host().network().keep_sign_in(host(), club(), {account->name, club().session});
    });
  }

  void open(Kind kind) {
    form_ = std::make_unique<AccountForm>(
        host(), club(), kind, form_ ? form_->name() : host().player(),
        [this, kind](const online::Admission& admission) { finish(kind, admission); });
  }

  void finish(Kind kind, const online::Admission& admission) {
    form_.reset();
    recovery_ = admission.recovery;
    if (kind == Kind::remove) {
      host().network().keep_sign_in(host(), club(), {});
      host().tell(message("Your account is deleted."));
    } else if (kind == Kind::new_password) {
      host().tell(message("Your password is changed, and your other devices are signed out."));
      list_sessions();
    } else if (!admission.session.empty()) {
      host().network().keep_sign_in(host(), club(), admission);
      if (recovery_.empty()) host().replace(back());
    } else if (!club().has_member()) {
      open(kind);
    }
  }

  List blocks() override {
    if (!recovery_.empty()) return {recovery_card()};
    if (!form_) return overview();
    if (!club().has_member()) return {entrance(), server_line()};
    const Node cancel = button("cancel", message("Cancel"), [this] { form_.reset(); });
    return {card(AccountForm::title_of(form_->kind()), {form_->view(cancel)})};
  }

  Node entrance() {
    const Kind kind = form_->kind();
    Choice<Kind> ways{message("Do you have an account?")};
    ways.add(kind == Kind::recover ? kind : Kind::sign_in, {message("Yes, I have one")});
    ways.add(Kind::create, {message("No, I am new")});
    const Node way = choice("way", offer(ways, kind, [this](Kind picked) { open(picked); }));
    if (kind == Kind::create) {
      if (!takes_new_accounts_) return card({}, {way, text(closed_registration_line(), "strong")});
      const Message advice =
          message("Everyone can see your name, so make one up. You need no e-mail address.");
      return card({}, {way, text(advice, "soft"), form_->view({})});
    }
    if (kind == Kind::sign_in)
      return card({}, {way, form_->view(opener("forgot", message("I forgot it"), Kind::recover))});
    const Message advice = message("With no recovery code, ask whoever runs the club for help.");
    return card({}, {way, text(advice, "soft"),
                     form_->view(opener("cancel", message("Cancel"), Kind::sign_in))});
  }

  Node opener(const char* key, const Message& label, Kind kind) {
    return button(key, label, [this, kind] { open(kind); });
  }

  Node recovery_card() {
    const Node code = Node::object({{"kind", "link"},
                                    {"label", message("Your recovery code")},
                                    {"url", recovery_},
                                    {"copy", message("Copy")},
                                    {"copied", message("The code is copied.")},
                                    {"selected", message("Copy the selected code.")}});
    const Act go_on = [this] {
      recovery_.clear();
      if (!onward_.empty()) host().replace(onward_);
    };
    return card(message("Keep this code"),
                {text(recovery_advice()), code,
                 group("buttons", {button("kept", message("I have written it down"), go_on)})});
  }

  List overview() {
    const auto action = [this](const char* key, Kind kind) {
      return opener(key, AccountForm::title_of(kind), kind);
    };
    const Node data = button("export", message("Export my data"),
                             only_if(!exporting_, [this] { export_data(); }));
    return {member_banner(host(), club().name, message("The club at {0}", club().address),
                          button("sign-out", message("Sign out"), [this] { sign_out(); })),
            group("columns", {card({}, {group("menu", {link(host(), player_route(club().name),
                                                            message("My ratings and games")),
                                                       action("password", Kind::new_password),
                                                       action("code", Kind::new_code), data,
                                                       action("delete", Kind::remove)})}),
                              sessions_card()})};
  }

  Node sessions_card() {
    List rows;
    for (const online::SessionEntry& session : sessions_) {
      const Confirmation asked{message("Sign out this device?"), message("Sign out"),
                               message("Cancel"), session_title(session)};
      const Act end = [this, session] {
        session.is_current ? sign_out() : end_sessions(session.id);
      };
      rows.push_back(button("session:" + session.id, session_title(session),
                            confirmed(host(), asked, end), "entry")
                         .with("detail", session_line(session))
                         .with("value", message("Sign out")));
    }
    const Node others =
        button("others", message("Sign out all the others"), [this] { end_sessions("others"); });
    const Node retry = button("retry", message("Try again"), [this] { list_sessions(); });
    return card(message("Where you are signed in"),
                {rows.empty() ? Node() : group("list", rows), text(trouble_, "trouble"),
                 group("buttons", {rows.size() > 1 ? others : Node(),
                                   trouble_ != Message{} ? retry : Node()})});
  }

  void end_sessions(const std::string& which) {
    ending_ =
        ask_club(host(), club(), "me/sign-out", write(online::AccountRequest{.session = which}),
                 [this](const Answer& answer) {
                   if (!answer && !answer.error().is_gone()) host().tell(answer.error().cause);
                   if (!is_refused(answer, Status::no_seat)) list_sessions();
                 });
  }

  /// At once, since the next person at this computer must not depend on the server's answer.
  void sign_out() {
    host().network().keep_sign_in(host(), club(), {});
    ending_ = ask_club(host(), club(), "me/sign-out", "{}", [this](const Answer& answer) {
      if (!answer && !answer.error().is(Status::no_seat))
        host().tell(message("You are signed out here, but the server could not be told."));
    });
  }

  void export_data() {
    exporting_ = ask("me/export", [this](const Answer& answer) {
      download(host(), "noughts-account.json",
               answer.map_error([](const Refusal& refusal) { return refusal.cause; }));
    });
  }

  std::string onward_;
  std::unique_ptr<AccountForm> form_;
  std::string recovery_;
  bool takes_new_accounts_ = true;
  std::vector<online::SessionEntry> sessions_;
  Message trouble_;
  Errand asking_;
  Errand ending_;
  Errand exporting_;
};

}  // namespace

ScreenPointer account_screen(Host& host, std::string_view onward) {
  // A game's link names the club to sign in to.
  if (onward.starts_with("http") && host.network().can_choose_club())
    host.succeeded(host.network().choose_club(host, onward));
  return std::make_unique<AccountScreen>(host, whole_route(onward));
}

}  // namespace noughts::app
