/* The lengths are the firmware's budget. The chip has 512K and 32K here. */
MEMORY
{
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 32K
  RAM (rw)   : ORIGIN = 0x10000000, LENGTH = 4K
}

ENTRY(on_reset)

stack_size = 2944;

/* The boot ROM starts an image only if its first eight vectors sum to zero. This is the eighth;
   startup.cpp has the table. A handler's vector has its lowest bit set, for Thumb. */
vector_checksum = 0 - (ABSOLUTE(stack_top) + (ABSOLUTE(on_reset) | 1) + 5 * (ABSOLUTE(on_fault) | 1));

SECTIONS
{
  .text :
  {
    KEEP(*(.vectors))

    /* Certain values in this word lock the chip, one of them for good. Keep code out of it. */
    . = 0x2FC;
    LONG(0xFFFFFFFF)

    *(.text .text.* .rodata .rodata.*)
    . = ALIGN(4);
  } > FLASH

  /* The stack comes first, so that an overflow faults instead of running over the variables. */
  .stack (NOLOAD) :
  {
    . += stack_size;
    stack_top = .;
  } > RAM

  .data :
  {
    data_start = .;
    *(.data .data.*)
    . = ALIGN(4);
    data_end = .;
  } > RAM AT > FLASH
  data_in_flash = LOADADDR(.data);

  .bss (NOLOAD) :
  {
    bss_start = .;
    *(.bss .bss.* COMMON)
    . = ALIGN(4);
    bss_end = .;
  } > RAM

  .init_array : { KEEP(*(.init_array*)) } > FLASH
  ASSERT(SIZEOF(.init_array) == 0, "Start-up runs no constructors: make that variable constinit.")

  /DISCARD/ : { *(.ARM.exidx*) }
}
