// What console programs take from Windows: pauses, colours, the cursor and the code page.

#pragma once

#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE;
typedef struct { short X, Y; } COORD;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE 0

#define GetTickCount() ((DWORD)(clock() / (CLOCKS_PER_SEC / 1000)))
#define GetTickCount64 GetTickCount
#define GetStdHandle(which) ((HANDLE)0)
#define Sleep(...) ((void)0)
#define SetConsoleCP(...) ((void)0)
#define SetConsoleOutputCP(...) ((void)0)
#define SetConsoleTextAttribute(...) ((void)0)
#define SetConsoleCursorPosition(...) ((void)0)
