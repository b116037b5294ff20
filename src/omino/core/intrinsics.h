/* The few operations that each compiler spells in its own way. See kernel.pxd. */
#ifndef OMINO_INTRINSICS_H
#define OMINO_INTRINSICS_H

#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#ifdef _M_ARM64
#define omino_popcount(bits) ((int)_CountOneBits64(bits))
#else
#define omino_popcount(bits) ((int)__popcnt64(bits))
#endif
static __inline int omino_lowest_bit(uint64_t bits) {
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
}
static __inline int omino_highest_bit(uint64_t bits) {
    unsigned long index;
    _BitScanReverse64(&index, bits);
    return (int)index;
}
#define omino_prefetch(address) ((void)(address))

#else
/* Every x86-64 processor since 2008 counts bits in one instruction, but compilers must be told. */
#if defined(__x86_64__) && defined(__clang__) && !defined(__POPCNT__)
static inline int omino_popcount(uint64_t bits) {
    __asm__("popcntq %0, %0" : "+r"(bits) : : "cc");
    return (int)bits;
}
#else
#if defined(__x86_64__) && !defined(__POPCNT__)
#pragma GCC target("popcnt")
#endif
#define omino_popcount(bits) __builtin_popcountll(bits)
#endif
#define omino_lowest_bit(bits) __builtin_ctzll(bits)
#define omino_highest_bit(bits) (63 - __builtin_clzll(bits))
#define omino_prefetch(address) __builtin_prefetch(address)
#endif

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#define NOMINMAX
#include <windows.h>
static __inline double omino_now(void) {
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}
#elif defined(__wasm__)
double emscripten_get_now(void); /* Pyodide's clock, in milliseconds. It has no WASI one. */
static inline double omino_now(void) { return 1e-3 * emscripten_get_now(); }
#else
#include <time.h>
static inline double omino_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}
#endif

#endif
