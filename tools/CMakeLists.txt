find_package(CLI11 2.1 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt 9 REQUIRED)
find_package(tl-expected REQUIRED)

noughts_layer(match
  USES board games base platform play records)
add_executable(noughts-match match/main.cpp)
target_link_libraries(noughts-match PRIVATE noughts::match CLI11::CLI11)
noughts_warnings(noughts-match)

noughts_layer(train
  USES board bots engine games games/k_in_a_row games/ultimate
  PRIVATE Eigen3::Eigen)
set(learners train/learner.cpp train/five/learner.cpp train/five/traits.cpp)
noughts_compile_alone(${learners} train/five/self_play.cpp)
add_executable(noughts-train train/main.cpp)
target_link_libraries(noughts-train PRIVATE noughts::train CLI11::CLI11 fmt::fmt)
noughts_warnings(noughts-train)
# The trainer is never shipped, so a build that is meant for work may suit this processor alone.
if(NOUGHTS_TESTS)
  set_property(SOURCE ${learners} PROPERTY COMPILE_OPTIONS -O1)
else()
  set_property(SOURCE ${learners} PROPERTY COMPILE_OPTIONS -O3 -march=native)
endif()

noughts_layer(puzzles USES board games bots records engine coach)
add_executable(noughts-puzzles puzzles/main.cpp)
target_link_libraries(noughts-puzzles PRIVATE noughts::puzzles CLI11::CLI11)
noughts_warnings(noughts-puzzles)

noughts_layer(openings USES board games bots engine records)
add_executable(noughts-openings openings/main.cpp)
target_link_libraries(noughts-openings PRIVATE noughts::openings CLI11::CLI11)
noughts_warnings(noughts-openings)
