// Comes before every C and C++ program: what other compilers allow, and what the tracing calls.
// A program may define `int` as a macro, so the macros here name no type of the language.

#define scanf_s scanf
#define printf_s printf
#define __int64 long long
// The tracing takes the address of each variable.
#define register

typedef signed char _q_byte;
typedef unsigned char _q_ubyte;
typedef char _q_char;
typedef short _q_short;
typedef unsigned short _q_ushort;
typedef int _q_int;
typedef unsigned _q_uint;
typedef long _q_long;
typedef unsigned long _q_ulong;
typedef long long _q_huge;
typedef unsigned long long _q_uhuge;

#include "queens-imports.h"

#ifdef __cplusplus
typedef bool _q_bool;
#define _Q_IS_ARRAY(a) __is_array(__remove_reference_t(decltype((a))))
#else
typedef _Bool _q_bool;
#define _Q_IS_ARRAY(a) !__builtin_types_compatible_p(__typeof__(a), __typeof__(&(a)[0]))
#endif

// A pointer does not know the size of its array, so the worker looks that up by its address.
#define _Q_BYTES(a) (_Q_IS_ARRAY(a) ? (_q_long)sizeof(a) : _Q_UNKNOWN)

#define _Q_KIND(x) _Generic((x), \
    _q_bool: _Q_FLAG, _q_char: _Q_LETTER, \
    _q_byte: _Q_SIGNED, _q_short: _Q_SIGNED, _q_int: _Q_SIGNED, _q_long: _Q_SIGNED, _q_huge: _Q_SIGNED, \
    _q_ubyte: _Q_UNSIGNED, _q_ushort: _Q_UNSIGNED, _q_uint: _Q_UNSIGNED, _q_ulong: _Q_UNSIGNED, \
    _q_uhuge: _Q_UNSIGNED, default: _Q_OTHER)

#define _Q_FRAME(function, line) \
    _q_int _q_frame __attribute__((cleanup(_q_return))) = _q_enter(function, line);
static inline void _q_return(int *frame) { _q_leave(); }

#define _Q_LOCAL_ARRAY(id, a) _q_array(id, (a), sizeof(a));
// The compiler writes out every byte of a global, which for a huge one takes it minutes.
#define _Q_GLOBAL_ARRAY(id, a) \
    _Static_assert(sizeof(a) <= 64 << 20, "a global array has over 64 MB"); \
    __attribute__((constructor(101))) static void _q_array_##id(void) { _Q_LOCAL_ARRAY(id, a) }

#define _Q_VARIABLES(line, ...) ({ if (_q_variables(line)) { __VA_ARGS__ } })
#define _Q_ITEMS(a) _q_items((a), _Q_KIND((a)[0]), sizeof((a)[0]), _Q_BYTES(a));
#define _Q_LIST(id, a) _q_name(id); _Q_ITEMS(a)
#define _Q_GRID(id, a) _q_name(id); \
    for (_q_long _q_row = 0, _q_end = _q_open_grid((a), sizeof((a)[0]), _Q_BYTES(a)); _q_row < _q_end; _q_row++) \
        _Q_ITEMS((a)[_q_row]) \
    _q_close();

#ifdef __cplusplus
#include "queens++.h"
#else
#define _Q_AT(access, a, ...) _q_index(access, (a), sizeof((a)[0]), _Q_BYTES(a), (__VA_ARGS__))
#define _Q_VALUE(id, x) _q_name(id); _q_single(&(x), _Q_KIND(x), sizeof(x));
#define _Q_ANSWER(call) { \
    __auto_type _q_value = __builtin_choose_expr( \
        __builtin_types_compatible_p(__typeof__(call), void), ((call), 0.0), (call)); \
    _q_result(); \
    _q_single(&_q_value, _Q_KIND(_q_value), sizeof _q_value); }

// LeetCode's C solution returns its boards, and their number through a pointer.
static inline void _q_boards(char ***boards, int count, int n) {
    _q_result();
    _q_open(_Q_SEQUENCE, 3, count);
    for (int board = 0; board < count; board++) {
        _q_open(_Q_SEQUENCE, 2, n);
        for (int row = 0; row < n; row++) _q_text(boards[board][row], __builtin_strlen(boards[board][row]));
        _q_close();
    }
    _q_close();
}
#endif
