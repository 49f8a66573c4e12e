#include "app/club/account_form.hpp"

#include <array>

#include "app/online/network.hpp"
#include "base/unicode.hpp"
#include "online/protocol/random_token.hpp"
#include "screens/club_words.hpp"

namespace noughts::app {
namespace {

/// In the order of the kinds.
constexpr std::array account_routes{"sessions",    "accounts",    "recoveries",
                                    "me/password", "me/recovery", "me/delete"};

Result<> check_filled(std::string_view typed, const Message& wish) {
  if (typed.empty()) return failure(wish);
  return {};
}

}  // namespace

Message AccountForm::title_of(Kind kind) {
  switch (kind) {
    case Kind::sign_in: return message("Sign in");
    case Kind::create: return message("Make an account");
    case Kind::recover: return message("Set a new password");
    case Kind::new_password: return message("Change my password");
    case Kind::new_code: return message("Get a new recovery code");
    case Kind::remove: break;
  }
  return message("Delete my account");
}

Node AccountForm::password_field(const char* key, const Message& label, Field& state) const {
  // What was typed is not sent back, so that no report holds it.
  return Node::object({{"kind", "field"},
                       {"label", label},
                       {"purpose", key},
                       {"isSecret", true},
                       {"isMasked", !shows_passwords_},
                       {"isFilled", !state.text.empty()},
                       {"problem", state.problem},
                       {"submit", "send"}})
      .doing(key, [&state](const std::string& typed) { state = {typed}; });
}

Node AccountForm::view(const Node& other) {
  List parts;
  if (club_.is_unencrypted)
    parts.push_back(text(unencrypted_warning(club_.address).detail, "trouble"));
  if (has_name())
    parts.push_back(
        field("name", message("Your nickname"), name_, "send").with("purpose", "username"));
  if (kind_ == Kind::recover)
    parts.push_back(field("recovery", message("Your recovery code"), recovery_, "send"));
  if (has_old_password())
    parts.push_back(password_field("current-password", message("Your password"), old_password_));
  if (has_new_password()) {
    const Message label =
        message("A new password, of {0} characters or more", online::shortest_password);
    parts.push_back(password_field("new-password", label, new_password_));
  }
  parts.push_back(toggle("show", message("Show the password"), shows_passwords_,
                         [this] { shows_passwords_ = !shows_passwords_; }));
  const Act act = only_if(!sending_, [this] { submit(); });
  parts.push_back(group(
      "buttons",
      {button("send", title_of(kind_), act, kind_ == Kind::remove ? nullptr : "primary"), other}));
  parts.push_back(text(refusal_, "trouble"));
  return group("form", parts);
}

bool AccountForm::check() {
  bool is_right = !has_name() || name_.accepts(parse_nickname(name_.text));
  if (kind_ == Kind::recover) {
    is_right &= recovery_.accepts(
        check_filled(trim(recovery_.text), message("Type the code that you wrote down.")));
  }
  if (has_old_password()) {
    is_right &=
        old_password_.accepts(check_filled(old_password_.text, message("Type your password.")));
  }
  if (has_new_password())
    is_right &= new_password_.accepts(online::check_new_password(new_password_.text));
  return is_right;
}

void AccountForm::submit() {
  refusal_ = {};
  if (!check()) return host_->effect("showProblem");
  if (kind_ != Kind::remove) return warn_and_send();
  confirmed(*host_, account_deletion_question(club_.name), [this] { warn_and_send(); })();
}

void AccountForm::warn_and_send() {
  if (!club_.is_unencrypted || was_warned_) return send();
  confirmed(*host_, unencrypted_warning(club_.address), [this] {
    was_warned_ = true;
    send();
  })();
}

void AccountForm::send() {
  online::AccountRequest request{.password = old_password_.text,
                                 .new_password = new_password_.text,
                                 .recovery = std::string(trim(recovery_.text)),
                                 .key = sent_.key};
  if (kind_ == Kind::create) std::swap(request.password, request.new_password);
  if (has_name()) {
    request.name = parse_nickname(name_.text).value_or("");
    request.label = host_->network().device();
  }
  // Only the very same request may have the same key.
  if (write(request) != write(sent_)) request.key = online::random_token();
  sent_ = request;
  sending_ = ask_club(*host_, club_, account_routes.at(static_cast<std::size_t>(kind_)),
                      write(request), [this](const Answer& answer) { take(answer); });
}

void AccountForm::take(const Answer& answer) {
  const bool gives_nothing = answer && (kind_ == Kind::new_password || kind_ == Kind::remove);
  const auto admission =
      gives_nothing ? online::Admission{} : read_answer(answer, online::read_admission);
  if (admission) {
    const Done done = done_;
    return done(*admission);
  }
  if (!answer && answer.error().status / 100 == 4) sent_ = {};
  const bool is_wrong = is_refused(answer, has_name() ? Status::no_seat : Status::forbidden);
  Field* blamed = nullptr;
  if (is_refused(answer, Status::conflict)) blamed = &name_;
  if (is_wrong) {
    old_password_ = {};
    blamed = kind_ == Kind::recover ? &recovery_ : &old_password_;
  }
  if (blamed == nullptr) {
    refusal_ = is_refused(answer, Status::not_found) ? no_club_line() : admission.error();
    return host_->announce({refusal_});
  }
  blamed->problem = admission.error();
  host_->effect("showProblem");
}

}  // namespace noughts::app
