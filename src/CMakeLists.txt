# These three also build for the microcontroller: no heap, exceptions, RTTI or libraries.
noughts_layer(rules SOURCES perft.cpp ultimate_board.cpp)
noughts_layer(bots USES rules)
noughts_layer(play USES rules bots)

if(CMAKE_SYSTEM_NAME STREQUAL "Generic")
  return()
endif()
