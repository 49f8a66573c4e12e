// GCC 12's std::filesystem::path gives its text as UTF-8, but takes it as the C locale's, which
// cannot be UTF-8 in Windows' own C library. So the linker puts this function in the place of
// std::codecvt<wchar_t, char>::do_in, through which every narrow string reaches a path.

#include <boost/nowide/utf8_codecvt.hpp>

namespace noughts {

// NOLINTNEXTLINE(misc-use-internal-linkage): only the linker knows its callers
std::codecvt_base::result widen_as_utf8(const void* facet, std::mbstate_t& state, const char* from,
                                        const char* from_end, const char*& from_next, wchar_t* to,
                                        wchar_t* to_end,
                                        wchar_t*& to_next) __asm__("__wrap_" NOUGHTS_CODECVT_IN);

std::codecvt_base::result widen_as_utf8(const void* /*facet*/, std::mbstate_t& state,
                                        const char* from, const char* from_end,
                                        const char*& from_next, wchar_t* to, wchar_t* to_end,
                                        wchar_t*& to_next) {
  return boost::nowide::utf8_codecvt<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                                   to_next);
}

}  // namespace noughts
