n = int(input())
board = [0] * n

def safe(row, col):
    for r in range(row):
        if board[r] == col or abs(board[r] - col) == row - r:
            return False
    return True

def solve(row):
    if row == n:
        return 1
    count = 0
    for col in range(n):
        if safe(row, col):
            board[row] = col
            count += solve(row + 1)
    return count

total = 0
for first in range(n // 2):
    board[0] = first
    total += 2 * solve(1)
if n % 2:
    board[0] = n // 2
    total += solve(1)
print(total)
