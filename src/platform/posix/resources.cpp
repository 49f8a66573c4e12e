#include "platform/resources.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <tuple>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>
#include <unistd.h>

namespace noughts {

std::size_t raise_open_file_limit(std::size_t wanted) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min<rlim_t>(files.rlim_max, wanted);
  setrlimit(RLIMIT_NOFILE, &files);
  return files.rlim_cur;
}

void lower_thread_priority() { setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 19); }

std::optional<std::string> own_address() {
  constexpr std::array for_containers{"docker", "br-",   "veth",    "virbr",  "lxc",
                                      "lxd",    "vmnet", "vboxnet", "podman", "cni"};
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> interfaces(first, &freeifaddrs);
  std::optional<std::string> best;
  std::tuple<bool, bool, bool> best_merit;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
    const std::string host = inet_ntoa(reinterpret_cast<sockaddr_in*>(one->ifa_addr)->sin_addr);
    if ((one->ifa_flags & IFF_RUNNING) == 0 || host.starts_with("127.")) continue;
    const bool is_real = std::ranges::none_of(for_containers, [&](const char* prefix) {
      return std::string_view(one->ifa_name).starts_with(prefix);
    });
    const std::tuple merit{is_real, !host.starts_with("169.254."),
                           (one->ifa_flags & IFF_POINTOPOINT) == 0};
    if (!best || merit > best_merit) std::tie(best, best_merit) = std::tuple(host, merit);
  }
  return best;
}

}  // namespace noughts
