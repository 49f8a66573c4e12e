#include "app/jobs.hpp"

#include "app/job_json.hpp"
#include "records/notation.hpp"

namespace noughts::app {
namespace {

Node job_on(const char* name, const Ruleset& rules, const std::string& position) {
  return Node::object({{"name", name}, {"game", ruleset_name(rules)}, {"moves", position}});
}

Errand send(Host& host, const Node& job, Host::Reply done, Failed failed) {
  return host.ask(
      "think", Node::object({{"job", job}}),
      [done = std::move(done), failed = std::move(failed)](const Fields& reply) {
        if (!reply.has("failure")) return done(reply);
        failed(reply.text("failure") == "download"
                   ? message("The engine for this game has not been downloaded yet. Connect to the "
                             "network, and try again.")
                   : message("The computer has stopped thinking: {0}", reply.text("failure")));
      });
}

coach::ReviewedMove reviewed_move_in(const Fields& fields) {
  coach::ReviewedMove move{cell_in(fields), fields.mark("mover"),
                           static_cast<coach::Grade>(fields.number("grade")),
                           fields.flag("isProved"), value_in(fields)};
  if (fields.has("better")) {
    const Fields better = fields.object("better");
    move.better = {cell_in(better), message_in(better.object("reason")), value_in(better)};
  }
  return move;
}

}  // namespace

Errand ask_for_move(Host& host, const Record& record, const SearchRequest& request,
                    std::function<void(const SearchReply&)> done, Failed failed) {
  const Node job = job_on("move", record.rules, format_position(record))
                       .with("bot", request.bot ? Node(bot_name(*request.bot)) : Node())
                       .with("seed", std::to_string(request.random.state()))
                       .with("isQuick", request.is_quick())
                       .with("time", request.time.count())
                       .with("stage", static_cast<int>(request.stage));
  return send(
      host, job,
      [done = std::move(done), revision = request.revision](const Fields& reply) {
        done({cell_in(reply), revision, message_in(reply.object("reason")),
              find_choice(reply.text_or_empty("choice"))});
      },
      std::move(failed));
}

Errand ask_for_ranking(Host& host, const Record& record, std::chrono::milliseconds time,
                       std::size_t count, std::function<void(coach::Outlook)> done, Failed failed) {
  return send(
      host,
      job_on("rank", record.rules, format_position(record))
          .with("time", time.count())
          .with("count", count),
      [done = std::move(done)](const Fields& reply) { done(outlook_in(reply)); },
      std::move(failed));
}

Errand ask_for_review(Host& host, ReviewSession& session, Act done, Failed failed) {
  const Record& record = session.line().record();
  return send(
      host, job_on("review", record.rules, format_position(record)).with("given", session.given()),
      [&session, done = std::move(done)](const Fields& reply) {
        if (reply.has("done"))
          return session.note_progress(static_cast<std::size_t>(reply.number("done")));
        coach::Review review{session.line().position().size()};
        for (const Fields& move : reply.objects("moves"))
          review.moves.push_back(reviewed_move_in(move));
        session.take(std::move(review));
        done();
      },
      std::move(failed));
}

Errand ask_for_finding(Host& host, const ExerciseSession& session, std::optional<Cell> attempt,
                       std::function<void(const coach::Finding&)> done, Failed failed) {
  const coach::Exercise& exercise = session.exercise();
  const coach::Puzzle* puzzle = session.puzzle();
  const Node job =
      job_on("examine", exercise.position().rules(), format_position(exercise.record()))
          .with("length", puzzle != nullptr ? puzzle->moves : 0)
          .with("number", puzzle != nullptr ? puzzle->number : 0)
          .with("task", exercise.task_number())
          .with("attempt", attempt ? Node(cell_name(*attempt)) : Node());
  return send(
      host, job,
      [attempt, done = std::move(done)](const Fields& reply) {
        done({attempt, reply.flag("isRight"), optional_cell_in(reply, "answer")});
      },
      std::move(failed));
}

Errand ask_for_picture(Host& host, const Record& record, const std::vector<Markup>& markup,
                       PictureFormat format, std::function<void(const std::string& hex)> done,
                       const Failed& failed) {
  List marks;
  for (const auto& [cell, shape, label] : markup) {
    marks.push_back(Node::object(
        {{"cell", cell_name(cell)}, {"shape", static_cast<int>(shape)}, {"label", label}}));
  }
  return send(
      host,
      job_on("draw", record.rules, format_position(record))
          .with("markup", marks)
          .with("format", static_cast<int>(format)),
      [done = std::move(done), failed](const Fields& reply) {
        reply.has("hex") ? done(reply.text("hex")) : failed(message_in(reply.object("refusal")));
      },
      failed);
}

}  // namespace noughts::app
