#!/usr/bin/env bash
# The linker must refuse a firmware that breaks the budget, and the three files must be one image.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Links the body of a reset handler as the firmware is linked, and prints what the linker says.
link() {
  arm-none-eabi-g++ -mcpu=cortex-m3 -mthumb -nostdlib -Wl,--gc-sections -Tapps/firmware/lpc1768.ld \
    -o "$scratch/probe.elf" -x c++ - -lc -lgcc 2>&1 <<<"
      extern \"C\" void* malloc(unsigned);
      extern \"C\" void on_fault() {}
      extern \"C\" void on_reset() { $1 }"
}

expect_refusal() {
  local report
  if report=$(link "$1") || [[ $report != *"$2"* ]]; then
    echo "Expected '$2' from: $1"
    echo "$report"
    exit 1
  fi
}

link 'static volatile char fits[1024]; fits[0] = 1;'
expect_refusal 'static volatile char big[2048]; big[0] = 1;' "region \`RAM' overflowed"
expect_refusal 'static const char big[32768] = {1}; asm("" :: "r"(big));' "region \`FLASH' overflowed"
expect_refusal 'malloc(1);' "undefined reference to \`_sbrk'"
expect_refusal 'new int;' "undefined reference to \`operator new"
expect_refusal 'throw 1;' "undefined reference to \`__cxa_throw'"

image=build/firmware/noughts-lpc1768
arm-none-eabi-objcopy -I ihex -O binary $image.hex "$scratch/hex.bin"
arm-none-eabi-objcopy -O binary $image.elf "$scratch/elf.bin"
cmp $image.bin "$scratch/hex.bin"
cmp $image.bin "$scratch/elf.bin"
