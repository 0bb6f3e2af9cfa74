n = int(input("Enter N: "))
board = [0] * n
count = 0

def safe(row, col):
    for r in range(row):
        if board[r] == col or abs(board[r] - col) == row - r:
            return False
    return True

def solve(row):
    global count
    if row == n:
        count += 1
        return
    for col in range(n):
        if safe(row, col):
            board[row] = col
            solve(row + 1)

solve(0)
print(count)
