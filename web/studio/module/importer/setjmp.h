/* Stands in for the header that wasi-libc lacks. The importer jumps only out of import_file, so a
 * jump is an exception of the page's, which importer.c has it catch there. */
#ifndef THIMBLE_STUDIO_SETJMP_H
#define THIMBLE_STUDIO_SETJMP_H

typedef int jmp_buf[1];
#define setjmp(buffer) ((void)(buffer), 0)
__attribute__((import_module("page"), import_name("jump"))) _Noreturn void longjmp(jmp_buf buffer,
                                                                                   int value);

#endif
