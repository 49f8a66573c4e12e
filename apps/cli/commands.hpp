#pragma once

#include "cli/arguments/arguments.hpp"
#include "cli/context.hpp"

/// One `run` for each command. A command that goes on after an error reports it itself, and returns
/// `Exit::failed`.
namespace noughts::cli {

Result<Exit> run(Context& context, const DefaultArguments& arguments);
Result<Exit> run(Context& context, const PlayArguments& arguments);
Result<Exit> run(Context& context, const DesktopArguments& arguments);
Result<Exit> run(Context& context, const ServeArguments& arguments);
Result<Exit> run(Context& context, const JudgeArguments& arguments);
Result<Exit> run(Context& context, const MoveArguments& arguments);
Result<Exit> run(Context& context, const SolveArguments& arguments);
Result<Exit> run(Context& context, const ReviewArguments& arguments);
Result<Exit> run(Context& context, const PuzzleArguments& arguments);
Result<Exit> run(Context& context, const LessonArguments& arguments);
Result<Exit> run(Context& context, const EngineArguments& arguments);
Result<Exit> run(Context& context, const PerftArguments& arguments);
Result<Exit> run(Context& context, const ScoresArguments& arguments);
Result<Exit> run(Context& context, const GamesArguments& arguments);

}  // namespace noughts::cli
