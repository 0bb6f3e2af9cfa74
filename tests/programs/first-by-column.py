N = 8

def is_safe(board, row, col):
    for r in range(N):
        for c in range(col):
            if board[r][c] and (r == row or abs(r - row) == col - c):
                return False
    return True

def fill(board, col):
    if col >= N:
        return True
    for i in range(N):
        if is_safe(board, i, col):
            board[i][col] = 1
            if fill(board, col + 1):
                return True
            board[i][col] = 0
    return False

def main():
    board = [[0] * N for _ in range(N)]
    if not fill(board, 0):
        print("Solution does not exist")
        return
    for line in board:
        print(*line)

if __name__ == "__main__":
    main()
