#pragma once

// Highway compiles a file of kernels once for each instruction set. Sets wider than 256 bits are
// left out, because the layers are too small to fill them, and so is all that comes with AVX2 but
// is not used.
#define HWY_DISABLED_TARGETS \
  (HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_BMI2_FMA
#define HWY_DISABLE_F16C

#include <hwy/base.h>

// Clang takes many minutes over an unrolled loop that the sanitizers have filled with checks.
#if HWY_IS_ASAN
#undef HWY_UNROLL
#define HWY_UNROLL(factor)
#endif
