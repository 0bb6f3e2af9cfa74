#include <stdio.h>
#include <stdlib.h>
int *at, n, total;

int fits(int row) {
    for (int r = 1; r < row; r++)
        if (at[r] == at[row] || abs(at[r] - at[row]) == row - r) return 0;
    return 1;
}

void extend(int row) {
    if (!fits(row)) return;
    if (row == n) {
        total++;
        return;
    }
    for (int col = 1; col <= n; col++) {
        at[row + 1] = col;
        extend(row + 1);
    }
}

int main(void) {
    scanf("%d", &n);
    at = malloc((n + 1) * sizeof(int));
    extend(0);
    printf("%d\n", total);
}
