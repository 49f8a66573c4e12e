#include "cli/account/account.hpp"

#include "base/unicode.hpp"
#include "cli/account/passwords.hpp"
#include "cli/console/prompts.hpp"
#include "online/protocol/random_token.hpp"
#include "screens/club_words.hpp"

namespace noughts::cli {
namespace {

using online::AccountRequest;
using online::Admission;
using online::Status;

/// Whether the request may have been carried out, although no answer says so.
bool may_have_arrived(const client::Answer& answer) {
  return !answer && (answer.error().status == 0 || answer.error().is(Status::unavailable));
}

Result<Message> outcome_of(const client::Answer& answer, Message done) {
  if (!answer) return failure(answer.error().cause);
  return done;
}

client::Answer close_session(const Club& club, const std::string& session,
                             const std::string& which = {}) {
  return club.ask({.route = "me/sign-out",
                   .body = online::write(AccountRequest{.session = which}),
                   .bearer = session,
                   .is_safe_to_repeat = true});
}

/// No password is asked for where it would be of no use. Gives whether there may be new accounts.
Result<bool> approach_as_guest(Console& console, const Club& club) {
  return accept_line(console, club.server()).and_then([&] { return club.takes_new_accounts(); });
}

Result<SignIn> approach_as_member(Console& console, const Club& club) {
  return club.account()
      .and_then([&](const online::Account&) { return accept_line(console, club.server()); })
      .and_then([&] { return club.member(); });
}

Result<Admission> enter_club(Console& console, const Club& club, const char* route,
                             AccountRequest request) {
  request.label = "Terminal";
  request.key = online::random_token();
  auto admission = club.understand(
      club.ask({.route = route, .body = online::write(request), .is_safe_to_repeat = true}),
      online::read_admission);
  if (!admission) return admission;
  if (admission->session.empty()) return failure(client::not_ours(club.server()));

  const std::string earlier = club.sign_ins().session(club.server());
  const Result<> kept =
      club.sign_ins().keep(club.server(), admission->name, std::exchange(admission->session, {}));
  // A recovery code is shown whatever else fails, since it never comes again.
  if (!kept && admission->recovery.empty()) return failure(kept.error());
  if (!kept) console.warn(kept.error());
  remember_server(console.context(), club.server());
  try {
    if (kept && !earlier.empty()) std::ignore = close_session(club, earlier);
  } catch (const Leaving&) {
    return admission;
  }
  return admission;
}

}  // namespace

Result<Admission> register_account(Console& console, const Club& club, const std::string& name) {
  const auto is_open = approach_as_guest(console, club);
  if (!is_open) return failure(is_open.error());
  if (!*is_open) return failure(closed_registration_line());
  return ask_new_password(console).and_then([&](const std::string& password) {
    return enter_club(console, club, "accounts", {.name = name, .password = password});
  });
}

Result<Admission> sign_in(Console& console, const Club& club, const std::string& name) {
  return approach_as_guest(console, club)
      .and_then([&](bool /*is_open*/) { return ask_password(console); })
      .and_then([&](const std::string& password) {
        return enter_club(console, club, "sessions", {.name = name, .password = password});
      });
}

Result<Admission> recover_account(Console& console, const Club& club, const std::string& name) {
  const auto code = approach_as_guest(console, club).and_then([&](bool /*is_open*/) {
    return ask_recovery_code(console);
  });
  if (!code) return failure(code.error());
  return ask_new_password(console).and_then([&](const std::string& password) {
    return enter_club(console, club, "recoveries",
                      {.name = name, .new_password = password, .recovery = *code});
  });
}

Result<Admission> renew_recovery_code(Console& console, const Club& club) {
  const auto member = approach_as_member(console, club);
  if (!member) return failure(member.error());
  return ask_password(console).and_then([&](const std::string& password) {
    const AccountRequest request{.password = password, .key = online::random_token()};
    return club.understand(club.ask({.route = "me/recovery",
                                     .body = online::write(request),
                                     .bearer = member->session,
                                     .is_safe_to_repeat = true}),
                           online::read_admission);
  });
}

Result<Message> change_password(Console& console, const Club& club) {
  const auto member = approach_as_member(console, club);
  const auto old = member.and_then([&](const SignIn&) { return ask_password(console); });
  const auto fresh = old.and_then([&](const std::string&) { return ask_new_password(console); });
  if (!fresh) return failure(fresh.error());
  const auto change_from = [&](const std::string& password) {
    return club.ask({"me/password",
                     online::write(AccountRequest{.password = password, .new_password = *fresh}),
                     member->session});
  };
  client::Answer answer = change_from(*old);
  if (may_have_arrived(answer)) {
    answer = change_from(*old);
    if (!answer && answer.error().is(Status::forbidden)) answer = change_from(*fresh);
  }
  return outcome_of(answer,
                    message("Your password is changed, and your other devices are signed out."));
}

Result<Message> delete_account(Console& console, const Club& club) {
  const auto member = approach_as_member(console, club);
  if (!member) return failure(member.error());
  // From a script, the password is consent enough.
  if (console.has_keyboard() && !confirm(console, account_deletion_question(member->name)))
    return failure(nothing_changed_line());
  const auto password = ask_password(console);
  if (!password) return failure(password.error());

  const client::ApiRequest request{
      "me/delete", online::write(AccountRequest{.password = *password}), member->session};
  client::Answer answer = club.ask(request);
  if (may_have_arrived(answer)) {
    answer = club.ask(request);
    if (!answer && answer.error().is(Status::no_seat)) answer = "";
  }
  if (answer) std::ignore = club.sign_ins().forget(club.server());
  return outcome_of(answer, message("The account {0} is deleted.", member->name));
}

Result<Message> sign_out(Context& context, const Club& club) {
  const auto member = club.member();
  const auto forgotten =
      member.and_then([&](const SignIn&) { return club.sign_ins().forget(club.server()); });
  if (!forgotten) return failure(forgotten.error());
  const client::Answer answer = close_session(club, member->session);
  if (!answer && !answer.error().is(Status::no_seat))
    context.warn(message("{0} It will go on listing this device.", answer.error().cause));
  return message("You are signed out.");
}

Result<Message> end_session(Context& context, const Club& club, const std::string& which) {
  const auto account = club.account();
  if (!account) return failure(account.error());
  const auto session = std::ranges::find(account->sessions, which, &online::SessionEntry::id);
  const bool is_one = session != account->sessions.end();
  if (is_one && session->is_current) return sign_out(context, club);
  if (!is_one && which != "others")
    return failure("'{0}' is none of your devices. 'noughts account' lists them.", excerpt(which));
  return outcome_of(close_session(club, club.sign_ins().session(club.server()), which),
                    is_one ? message("That device is signed out.")
                           : message("Your other devices are signed out."));
}

Message signed_in_line(const Club& club, const std::string& name) {
  return message("You are signed in as {0} at {1}.", name, club.server().authority());
}

std::string admission_text(const Club& club, const Admission& admission, const Language& language) {
  std::string text = club.member() ? language(signed_in_line(club, admission.name)) + '\n' : "";
  if (admission.recovery.empty()) return text;
  return text + '\n' + language(message("Your recovery code: {0}", admission.recovery)) + '\n' +
         language(recovery_advice()) + '\n';
}

}  // namespace noughts::cli
