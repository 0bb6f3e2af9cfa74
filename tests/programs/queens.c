#include <stdio.h>
#include <stdlib.h>
int n, count, board[16];

void place(int row) {
    if (row == n) count++;
    for (int col = 0; col < n && row < n; col++) {
        int r = 0;
        while (r < row && board[r] != col && col - board[r] != row - r) r++;
        if (r < row) continue;
        board[row] = col;
        place(row + 1);
    }
}

int main(void) {
    printf("N? ");
    if (scanf("%d", &n) == 1) place(0);
    printf("%d\n", count);
}
