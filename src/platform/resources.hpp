#pragma once

#include <cstddef>
#include <optional>
#include <string>

/// What a server asks of its machine.
namespace noughts {

/// Lets this process have `wanted` files and sockets open, or as many as it may. Returns how many.
std::size_t raise_open_file_limit(std::size_t wanted);

/// Makes the calling thread give way to all others.
void lower_thread_priority();

/// This computer's IPv4 address on a real network, rather than on a tunnel or a virtual bridge.
std::optional<std::string> own_address();

}  // namespace noughts
