n = int(input())
board = [0] * n

def safe(row, col):
    for r in range(row):
        if board[r] == col or abs(board[r] - col) == row - r:
            return False
    return True

def solve(row):
    count = 0
    for board[row] in range(n):
        if safe(row, board[row]):
            count += 1 if row == n - 1 else solve(row + 1)
    return count

print("Total:", solve(0))
