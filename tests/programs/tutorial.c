#include <stdio.h>
#include <conio.h>

int board[20], count;

void main()
{
    int n;
    clrscr();
    printf("Enter the number of queens: ");
    scanf_s("%d", &n);
    queen(1, n);
    printf("\nTotal solutions: %d", count);
    getch();
}

place(int row, int column)
{
    int i;
    for (i = 1; i < row; ++i)
        if (board[i] == column || abs(board[i] - column) == row - i)
            return 0;
    return 1;
}

void queen(int row, int n)
{
    int column;
    for (column = 1; column <= n; ++column)
        if (place(row, column)) {
            board[row] = column;
            if (row == n) count++;
            else queen(row + 1, n);
        }
}
