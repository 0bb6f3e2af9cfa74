#include <stdio.h>
#define N 4

int board[N][N] = {{0, 0, 0, 0}, {0, 0, 0, 0},
                   {0, 0, 0, 0}, {0, 0, 0, 0}};

bool clear(int row, int col) {
    for (int d = 1; d <= col; d++) {
        if (board[row][col - d]) return false;
        if (row - d >= 0 && board[row - d][col - d]) return false;
        if (row + d < N && board[row + d][col - d]) return false;
    }
    return true;
}

int fill(int col) {
    if (col == N) return 1;
    int sum = 0;
    for (int row = 0; row < N; row++) {
        if (!clear(row, col)) continue;
        board[row][col] = 1;
        sum += fill(col + 1);
        board[row][col] = 0;
    }
    return sum;
}

int main(void) {
    printf("%d\n", fill(0));
}
