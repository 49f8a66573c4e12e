#include "platform/abilities.hpp"

namespace noughts {

Result<> check_for(Ability /*ability*/) { return {}; }

}  // namespace noughts
