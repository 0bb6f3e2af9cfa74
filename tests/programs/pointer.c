#include <stdio.h>
#include <stdlib.h>

int safe(const int *at, int row, int col) {
    for (int r = 0; r < row; r++)
        if (at[r] == col || abs(at[r] - col) == row - r) return 0;
    return 1;
}

int ways(int *at, int row, int n) {
    int sum = row == n;
    for (int col = 0; col < n && row < n; col++) {
        if (!safe(at, row, col)) continue;
        at[row] = col;
        sum += ways(at, row + 1, n);
    }
    return sum;
}

int main(void) {
    int n;
    scanf("%d", &n);
    int board[n];
    printf("%d\n", ways(board, 0, n));
}
