// What a compiled program may call in the worker. worker/c/hooks.ts has the other side.

#pragma once

enum { _Q_UNKNOWN = -1 };
enum { _Q_OTHER, _Q_FLAG, _Q_LETTER, _Q_SIGNED, _Q_UNSIGNED };
enum { _Q_SEQUENCE, _Q_SET, _Q_MAP };

typedef const volatile void *_q_address;

#define _Q_IMPORT(name) __attribute__((import_module("queens"), import_name(#name))) _q_##name

#ifdef __cplusplus
extern "C" {
#endif

int _Q_IMPORT(step)(int line);
int _Q_IMPORT(pass)(int line);
int _Q_IMPORT(ask)(int line);
int _Q_IMPORT(raise)(int line);
int _Q_IMPORT(enter)(int function, int line);
void _Q_IMPORT(leave)(void);

void _Q_IMPORT(array)(int id, _q_address start, long bytes);
void _Q_IMPORT(allocated)(_q_address start, unsigned long bytes);
void _Q_IMPORT(freed)(_q_address start);
long _Q_IMPORT(index)(int access, _q_address start, long size, long bytes, long index);

int _Q_IMPORT(variables)(int line);
void _Q_IMPORT(name)(int id);
void _Q_IMPORT(single)(_q_address at, int kind, long size);
void _Q_IMPORT(items)(_q_address start, int kind, long size, long bytes);
void _Q_IMPORT(text)(const char *start, long length);
int _Q_IMPORT(open)(int container, int rank, long length);
long _Q_IMPORT(open_grid)(_q_address start, long size, long bytes);
void _Q_IMPORT(close)(void);

int _Q_IMPORT(next_size)(void);
void _Q_IMPORT(result)(void);
void _Q_IMPORT(scanned)(void);
void _Q_IMPORT(file)(const char *name, long length, int is_read);
__attribute__((noreturn)) void _Q_IMPORT(thrown)(void);

#ifdef __cplusplus
}
#endif
