// The end of each file of kernels. It is included in their namespace, because Highway names its own
// within that.

// Highway's own dispatch needs its library, which spends milliseconds at each start of a program.
std::vector<Kernels> usable_kernels() {
  std::vector<Kernels> usable;
#if (HWY_TARGETS & HWY_AVX2) != 0
  if (__builtin_cpu_supports("avx2")) usable.push_back(N_AVX2::kernels());
#endif
#if (HWY_TARGETS & HWY_SSSE3) != 0
  if (__builtin_cpu_supports("ssse3")) usable.push_back(N_SSSE3::kernels());
#endif
  usable.push_back(HWY_STATIC_DISPATCH(kernels)());
  usable.push_back(plain::kernels);
  return usable;
}

Kernels best_kernels() { return usable_kernels().front(); }
