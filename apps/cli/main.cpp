#include "cli/programs.hpp"

int main(int argc, char** argv) { return noughts::cli::run_noughts(argc, argv); }
